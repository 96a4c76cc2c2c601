/** What a condition can ask, and an amount can count, in Dark Age. */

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
import { rangeOf } from '../../../engine/attacking/line-of-fire.ts';
import { type LiveAttack, liveAttack } from '../attacks/attack.ts';
import type { DarkAge, Model } from '../game.ts';
import { gangingUp } from '../melee/melee.ts';
import { breaksAway } from '../movement/advance.ts';
import { options } from '../options.ts';
import { SIZES } from '../schemas/model.ts';
import type { Weapon } from '../schemas/weapon.ts';
import { coverAgainst } from '../shooting/cover.ts';
import { formsOf, isBlast, isMelee, isSpray } from '../weapons/weapon.ts';
import { TESTED } from './terms.ts';

const { quantity } = wordsFor<DarkAge>();

/** What `read` makes of the attack as the board now stands, if there is one. */
const ofLiveAttack =
  <T>(read: (live: LiveAttack) => T, otherwise: T) =>
  ({ play, reading: { attack } }: Asking<DarkAge>): T =>
    attack ? read(liveAttack(play, attack)) : otherwise;

const KINDS = {
  melee: isMelee,
  ranged: (weapon: Weapon) => !isMelee(weapon),
  template: (weapon: Weapon) => isBlast(weapon) || isSpray(weapon),
  blast: isBlast,
  spray: isSpray,
  psychogenic: (weapon: Weapon) => weapon.psychogenic === true,
};

const sizeOf = ({ size = 'medium' }: Model) => SIZES.indexOf(size);

export const facts = {
  attack: wordFact<DarkAge, keyof typeof KINDS>(
    {
      about: {
        en: "The kind of the attack's weapon. A stream is a `spray`, and a charge's attack is `melee`.",
        ru: 'Вид оружия атаки. Струя — это `spray`, а атака в нападении — `melee`.',
      },
      ...ofAttack,
    },
    IS,
    {
      melee: { en: 'melee', ru: 'рукопашная' },
      ranged: { en: 'ranged', ru: 'дистанционная' },
      template: { en: 'a template', ru: 'шаблонная' },
      blast: { en: 'a blast', ru: 'бласт' },
      spray: { en: 'a spray or a stream', ru: 'спрей или струя' },
      psychogenic: { en: 'psychogenic', ru: 'психогенная' },
    },
    (kind, { reading: { attack } }) =>
      attack !== undefined && (KINDS[kind](attack.weapon) || (kind === 'template' && attack.isOfArea === true)),
  ),
  aimed: flagFact<DarkAge>(
    {
      about: {
        en: 'The shot is aimed, or the action is an aimed attack.',
        ru: 'Выстрел прицельный, или действие — атака с прицеливанием.',
      },
      topic: 'attack',
      touches: 'models',
    },
    { en: 'is aimed', ru: 'ведётся с прицеливанием' },
    ({ play: { action }, reading: { attack, action: type } }) =>
      attack
        ? attack.aimed === true && !attack.isLaterRoll && !isMelee(attack.weapon)
        : type === 'attack' && 'aim' in action && action.aim === true,
  ),
  backfire: flagFact<DarkAge>(
    { about: { en: 'The hit comes from a malfunction.', ru: 'Попадание вызвано неисправностью.' }, ...ofAttack },
    { en: 'comes from a malfunction', ru: 'вызвана неисправностью' },
    ({ reading }) => reading.attack?.backfire === true,
  ),
  repeated: flagFact<DarkAge>(
    {
      about: { en: 'The verb `hit` gave the hit, with no roll.', ru: 'Попадание нанёс глагол `hit`, без броска.' },
      ...ofAttack,
    },
    { en: 'is a hit that an ability added', ru: 'является попаданием, которое добавила способность' },
    ({ reading }) => reading.attack?.isRepeat === true,
  ),
  chargeBonus: flagFact<DarkAge>(
    {
      about: {
        en: "It is a charge's attack, and nothing has taken its bonus away.",
        ru: 'Это атака в нападении, и ничто не лишило её бонуса.',
      },
      topic: 'attack',
      needs: 'attack',
      touches: 'models',
    },
    { en: 'has the bonus for charging', ru: 'имеет бонус за нападение' },
    ofLiveAttack(
      ({ play, scene, charging }) => charging === true && !play.abilities.waiver('charge-bonus', scene),
      false,
    ),
  ),
  malfunction: flagFact<DarkAge>(
    {
      about: { en: 'The roll would be a malfunction.', ru: 'Бросок окажется неисправностью.' },
      topic: 'roll',
      needs: 'reroll',
      touches: 'models',
    },
    { en: 'is a malfunction', ru: 'является неисправностью' },
    ({ reading }) => reading.outcome === 'malfunction',
  ),
  breaksAway: flagFact<DarkAge>(
    {
      about: {
        en: 'The action is a move or a charge, which it makes while engaged and with no waiver of breaking away.',
        ru: 'Действие — перемещение или нападение из ближнего боя, и от выхода из боя модель не освобождена.',
      },
      needs: 'action',
    },
    { en: 'is breaking away', ru: 'выходит из боя' },
    ({ play, reading: { action, boosts }, model }) => {
      const mover = play.table.placed(model.id);
      return (action === 'move' || action === 'charge') && mover !== undefined && breaksAway(play, mover, boosts);
    },
  ),
  beatArmor: flagFact<DarkAge>(
    {
      about: {
        en: 'The save was failed, or the hit was critical. It is known from `beats-armor` on.',
        ru: 'Спасбросок провален, или попадание критическое. Известно начиная с `beats-armor`.',
      },
      needsRoll: true,
      ...ofAttack,
    },
    { en: 'has beaten the armor', ru: 'пробила броню' },
    ({ reading }) => reading.attack?.wounded === true,
  ),
  passedSave: flagFact<DarkAge>(
    {
      about: {
        en: 'A save was rolled, and passed. It is known at `after-save`.',
        ru: 'Спасбросок сделан и пройден. Известно в момент `after-save`.',
      },
      needsRoll: true,
      ...ofAttack,
    },
    { en: 'is stopped by a passed save', ru: 'остановлена успешным спасброском' },
    ({ reading: { attack } }) => attack?.wounded === false && attack.weapon.pw !== undefined,
  ),
  cover: wordFact<DarkAge, 'light' | 'heavy' | 'none'>(
    {
      about: {
        en: 'The cover that counts against the attack. Melee and sprays meet none.',
        ru: 'Укрытие, которое действует против атаки. У рукопашной и спреев его нет.',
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
    (cover, asking) =>
      ofLiveAttack((live) => {
        const counts =
          !isMelee(live.weapon) && !isSpray(live.weapon) && !live.play.abilities.waiver('cover', live.scene);
        return (counts ? coverAgainst(live) : 'none') === cover;
      }, false)(asking),
  ),
  armed: wordFact<DarkAge, 'melee' | 'ranged'>(
    { about: { en: 'It has a weapon of this kind.', ru: 'У неё есть оружие этого вида.' }, touches: 'models' },
    { en: 'has a weapon for', ru: 'имеет оружие для' },
    { melee: { en: 'melee', ru: 'рукопашной' }, ranged: { en: 'shooting', ru: 'стрельбы' } },
    (kind, { model }) => (model.weapons ?? []).flatMap(formsOf).some(KINDS[kind]),
  ),
  action: actionFact({
    attack: { en: 'an attack', ru: 'атака' },
    charge: { en: 'a charge', ru: 'нападение' },
    move: { en: 'a move', ru: 'перемещение' },
    rally: { en: 'a rally', ru: 'снятие Паники' },
    augment: { en: 'a power', ru: 'психогеника' },
    hold: { en: 'going on hold', ru: 'выжидание' },
    stand: { en: 'standing up', ru: 'подъём' },
    extinguish: { en: 'putting out a fire', ru: 'тушение огня' },
    disentangle: { en: 'working loose', ru: 'освобождение от пут' },
  }),
  roll: rollFact({
    'to-hit': { en: 'to hit', ru: 'бросок на попадание' },
    save: { en: 'a save', ru: 'спасбросок' },
    test: { en: 'a test', ru: 'тест' },
    augment: { en: 'for a power', ru: 'бросок на психогенику' },
  }),
  tests: wordFact<DarkAge, (typeof TESTED)[number]>(
    {
      about: {
        en: 'The roll is a test of this stat. A test that `needs` a number is of none.',
        ru: 'Бросок — тест этой характеристики. Тест с числом `needs` не относится ни к одной.',
      },
      topic: 'roll',
      needs: 'roll',
      touches: 'models',
    },
    { en: 'is a test of', ru: 'является тестом' },
    Object.fromEntries(TESTED.map((stat) => [stat, { en: stat.toUpperCase(), ru: stat.toUpperCase() }])) as never,
    (stat, { reading }) => reading.stat === stat,
  ),
  option: optionFact(options, { criticalHit: 'ordinary' }),
};

export const quantities = {
  size: quantity({
    touches: 'models',
    of: ({ model }) => sizeOf(model),
    says: ofModel('size (0 small, 4 gigantic)', 'размер (0 — малый, 4 — гигантский) у'),
  }),
  sizeAdvantage: quantity({
    needs: 'attack',
    touches: 'models',
    of: ofLiveAttack(({ attacker, target }) => (target ? sizeOf(attacker) - sizeOf(target) : 0), 0),
    ...ofMoment(
      "the attacker's advantage in size over the target (negative if it is smaller)",
      'превосходство атакующей модели над целью в размере (отрицательное, если она меньше)',
    ),
  }),
  gangUp: quantity({
    needs: 'attack',
    of: ofLiveAttack((live) => gangingUp(live).length, 0),
    ...ofMoment('the number of friends that gang up', 'число дающих Поддержку союзников'),
  }),
  attackRange: quantity({
    needs: 'attack',
    touches: 'places',
    of: ofLiveAttack(rangeOf, 0),
    ...ofMoment('the distance of the attack', 'дистанция атаки'),
  }),
};
