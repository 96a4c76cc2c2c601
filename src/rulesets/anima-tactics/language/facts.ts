/** What a condition can ask, and an amount can count, in Anima Tactics. */

import { type Asking, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import {
  actionFact,
  flagFact,
  IS,
  ofAttack,
  optionFact,
  rollFact,
  wordFact,
} from '../../../engine/abilities/vocabulary/fact-kinds.ts';
import { ofModel, ofMoment } from '../../../engine/abilities/vocabulary/quantities.ts';
import { coverOf } from '../../../engine/attacking/cover.ts';
import { rangeOf } from '../../../engine/attacking/line-of-fire.ts';
import { COST } from '../../../engine/play/work.ts';
import { radiusOf } from '../../../engine/table/measuring.ts';
import { isPlaced } from '../../../engine/table/table.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import { distanceToSegment, legsOf } from '../../../geometry/segment.ts';
import type { Attack } from '../attacks/attack-roll.ts';
import type { AnimaTactics, Placed } from '../game.ts';
import { options } from '../options.ts';
import { TERMS } from '../sentences/terms.ts';

const { quantity } = wordsFor<AnimaTactics>();

const KINDS = {
  melee: ({ manner }: Attack) => manner !== 'shot',
  ranged: ({ manner }: Attack) => manner === 'shot',
  counterattack: ({ manner }: Attack) => manner === 'counterattack',
  basic: ({ isRangedSpecial, grantedBy }: Attack) => isRangedSpecial === undefined && grantedBy === undefined,
  area: ({ inArea }: Attack) => inArea === true,
};

function lineOf({ play: { table }, reading: { attack, target } }: Asking<AnimaTactics>) {
  if (!attack || target === undefined) return undefined;
  const [attacker, mark] = [table.model(attack.attacker) as Placed, table.model(target) as Placed];
  return attacker.x === undefined || mark.x === undefined ? undefined : { attacker, mark, measured: attack.measured };
}

export const facts = {
  attack: wordFact<AnimaTactics, keyof typeof KINDS>(
    {
      about: {
        en: 'The kind of the attack. A charge and a counterattack are `melee` too. `area` is for those caught besides the target. A `basic` one is neither made with a special nor given by an ability.',
        ru: 'Вид атаки. Нападение и контратака — тоже `melee`. `area` — для тех, кого задело помимо цели. `basic` — без особой способности и не данная способностью.',
      },
      ...ofAttack,
    },
    IS,
    {
      melee: { en: 'melee', ru: 'ближняя' },
      ranged: { en: 'ranged', ru: 'дистанционная' },
      counterattack: { en: 'a counterattack', ru: 'контратака' },
      basic: { en: 'a basic one', ru: 'базовая' },
      area: { en: 'spread from another target', ru: 'задевшая модель по площади' },
    },
    (kind, { reading: { attack } }) => attack !== undefined && KINDS[kind](attack),
  ),
  dodged: flagFact<AnimaTactics>(
    {
      about: {
        en: 'Its target has chosen to dodge or counterattack, whatever came of that.',
        ru: 'Цель решила уклониться или контратаковать, чем бы это ни кончилось.',
      },
      ...ofAttack,
    },
    { en: 'is met with a dodge or a counterattack', ru: 'встречена уклонением или контратакой' },
    ({ reading }) => reading.attack?.isDodged === true,
  ),
  cover: wordFact<AnimaTactics, 'light' | 'heavy' | 'none'>(
    {
      about: {
        en: 'The cover that counts against the attack. Melee meets none.',
        ru: 'Укрытие, которое действует против атаки. У ближней атаки его нет.',
      },
      topic: 'attack',
      needs: 'attack',
    },
    { en: 'meets', ru: 'встречает' },
    {
      light: { en: 'light cover', ru: 'лёгкое укрытие' },
      heavy: { en: 'heavy cover', ru: 'серьёзное укрытие' },
      none: { en: 'no cover', ru: 'открытую цель' },
    },
    (cover, asking) => {
      const line = lineOf(asking);
      return (
        line !== undefined && (asking.reading.attack?.manner === 'shot' ? coverOf(asking.play, line) : 'none') === cover
      );
    },
  ),
  moved: flagFact<AnimaTactics>(
    {
      about: {
        en: 'It has walked, run or charged in this round.',
        ru: 'В этом раунде она совершала ходьбу, бег или нападение.',
      },
      touches: 'models',
    },
    { en: 'has walked, run or charged in this round', ru: 'совершала в этом раунде ходьбу, бег или нападение' },
    ({ model }) => Boolean(model.state.moved?.length),
  ),
  movedBy: wordFact<AnimaTactics, 'walk' | 'run' | 'charge'>(
    {
      about: {
        en: 'It has made a move of this kind in this round.',
        ru: 'В этом раунде она совершала перемещение такого вида.',
      },
      touches: 'models',
    },
    { en: 'has moved in this round by', ru: 'совершала в этом раунде' },
    {
      walk: { en: 'a walk', ru: 'ходьбу' },
      run: { en: 'a run', ru: 'бег' },
      charge: { en: 'a charge', ru: 'нападение' },
    },
    (kind, { model }) => model.state.moved?.includes(kind) === true,
  ),
  crossed: flagFact<AnimaTactics>(
    {
      about: {
        en: 'The base of the model that moved touched it on the way, or where it stopped.',
        ru: 'База переместившейся модели задела её по пути или там, где остановилась.',
      },
      needs: 'path',
    },
    { en: 'was touched on the way', ru: 'задета по пути' },
    ({ play, reading: { subject, path = [] }, model }) => {
      const reach = radiusOf(play.table.model(subject)) + radiusOf(model);
      play.table.work.spend(path.length * COST.edge);
      return (
        model.id !== subject &&
        isPlaced(model) &&
        legsOf(path).some((leg) => roundLength(distanceToSegment(model, leg) - reach) <= 0)
      );
    },
  ),
  action: actionFact({
    attack: { en: 'an attack', ru: 'атака' },
    charge: { en: 'a charge', ru: 'нападение' },
    walk: { en: 'a walk', ru: 'ходьба' },
    run: { en: 'a run', ru: 'бег' },
    escape: { en: 'an Escape', ru: 'Уход из боя' },
    seek: { en: 'a Seek', ru: 'Поиск' },
    dodge: { en: 'a dodge', ru: 'уклонение' },
    counterattack: { en: 'a counterattack', ru: 'контратака' },
    'free-move': { en: 'a free move', ru: 'свободный шаг' },
    intercept: { en: 'an interception', ru: 'перехват' },
    summon: { en: 'a summoning', ru: 'призыв' },
    upkeep: { en: 'upkeep', ru: 'поддержание' },
  }),
  roll: rollFact({
    attack: { en: 'to attack', ru: 'бросок атаки' },
    dodge: { en: 'to dodge', ru: 'бросок уклонения' },
    escape: { en: 'to escape', ru: 'бросок Ухода из боя' },
    seek: { en: 'to seek', ru: 'бросок Поиска' },
    resist: { en: 'to resist', ru: 'бросок Сопротивления' },
  }),
  option: optionFact(options, { tiedAttack: 'hits' }),
};

const secondary = (stat: 'attack' | 'damage' | 'defense' | 'armor' | 'resistance', ru: string) =>
  quantity({
    touches: 'models',
    rule: 'secondary-values',
    of: ({ model }) => model.secondary?.[stat] ?? model.stats[stat],
    says: ofModel(`secondary ${TERMS[stat].en}`, `второе значение ${ru}`),
  });

export const quantities = {
  secondaryAttack: secondary('attack', 'Атаки'),
  secondaryDamage: secondary('damage', 'Повреждений'),
  secondaryDefense: secondary('defense', 'Защиты'),
  secondaryArmor: secondary('armor', 'Доспеха'),
  secondaryResistance: secondary('resistance', 'Сопротивления'),
  controlZone: quantity({
    touches: 'models',
    of: ({ play, model }) => play.abilities.stat(model, 'controlZone'),
    says: ofModel('control zone', 'зона контроля'),
  }),
  attackNumber: quantity({
    needs: 'attack',
    touches: 'models',
    of: ({ reading }) => reading.attack?.number ?? 1,
    ...ofMoment('the place of the attack in its row', 'номер атаки в серии'),
  }),
  attackRange: quantity({
    needs: 'attack',
    touches: 'places',
    of(asking) {
      const line = lineOf(asking);
      return line ? rangeOf(line) : 0;
    },
    ...ofMoment('the distance of the attack', 'дистанция атаки'),
  }),
};
