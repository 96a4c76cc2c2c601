/** Areas: an effect that falls on all around a model, and an attack that they all face. */

import type { Wording } from '../../../engine/abilities/explaining/wording.ts';
import type { Amount, Condition } from '../../../engine/abilities/language/definition.ts';
import { optionalPart, part } from '../../../engine/abilities/language/parts.ts';
import { type Doing, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { seenBy } from '../../../engine/abilities/running/scene.ts';
import { say as abilities } from '../../../engine/abilities/sentences.ts';
import { reachedFrom } from '../../../engine/attacking/areas.ts';
import { sceneOf } from '../../../engine/attacking/attacks.ts';
import { apart, task } from '../../../engine/play/task.ts';
import { nearestFirst, radiusOf } from '../../../engine/table/measuring.ts';
import { isPlaced } from '../../../engine/table/table.ts';
import { roundCoordinate } from '../../../geometry/rounding.ts';
import { eitherThisOr } from '../../../input/details.ts';
import { optional, words } from '../../../input/vocabulary.ts';
import { type RolledAttack, settleAttack, totalOf } from '../attacks/attack-roll.ts';
import type { AnimaTactics, Placed, Play, Task } from '../game.ts';
import { revealIfHostile } from '../hiding/hidden.ts';
import { chooseReaction } from '../reactions/reactions.ts';
import { say } from './sentences.ts';

const { verb } = wordsFor<AnimaTactics>();

interface Area {
  radius: Amount;
  around?: 'target' | 'user';
  affects?: 'others' | 'enemies' | 'friends';
}

const fields = {
  radius: part('amount', 'From the edge of the base at its center.'),
  around: optional(words(['target', 'user'])),
  affects: optional(words(['others', 'enemies', 'friends'], '`others` by default. `friends` takes in the user.')),
};

interface Aim {
  center: Placed;
  /** Whether it is reached has been settled already. */
  target?: Placed;
  isSpared?(model: Placed): boolean;
}

/** The models that an area takes in, nearest the user first, with a step for the template. */
function cover(
  { radius: amount, affects = 'others' }: Area,
  doing: Doing<AnimaTactics>,
  { center, target, isSpared }: Aim,
) {
  const { play, reading, model: user } = doing;
  const usual = Math.max(0, play.abilities.amount(reading, amount));
  const radius = play.abilities.loggedValue('radius', seenBy(reading, user.id), usual);
  const isAffected = ({ id, side }: Placed) =>
    ({ others: id !== user.id, enemies: side !== user.side, friends: side === user.side })[affects];
  const inside = [center, ...play.table.within(center, radius)];
  const isReached = (model: Placed) => model.id === target?.id || reachedFrom(play, center, [model]).length > 0;
  const covered = nearestFirst(user, inside).filter(
    (model) => isAffected(model) && !isSpared?.(model) && isReached(model),
  );
  play.log({
    type: 'template',
    rule: 'area',
    phrase: say.areaCovers(center, radius, covered),
    model: user.id,
    shape: 'area',
    center: { x: center.x, y: center.y },
    radius: roundCoordinate(radiusOf(center) + radius),
    covers: covered.map(({ id }) => id),
  });
  return covered;
}

/** The models of an area share nothing but their side's Gnosis, so without it `odds` can take them one by one. */
const inArea = (play: Play, id: string, work: Task): Task => (play.house.peek('gnosis') ? work : apart(id, work));

const WHOM = {
  others: { en: 'each other model', ru: 'каждая другая модель' },
  enemies: { en: 'each enemy', ru: 'каждая вражеская модель' },
  friends: { en: 'each friendly model', ru: 'каждая союзная модель' },
};

const caught = {
  en: ({ radius, around, affects = 'others' }: Area, say: Wording, usual: string) =>
    `${WHOM[affects].en} ${radius === 0 ? 'in contact with' : `within ${say.inches(radius)} of`} ${around ? say.role(around === 'user' ? 'self' : around) : usual}`,
  ru: ({ radius, around, affects = 'others' }: Area, say: Wording, usual: string) =>
    `${WHOM[affects].ru} ${radius === 0 ? 'у самой базы' : `в пределах ${say.inches(radius)} от`} ${around ? say.role(around === 'user' ? 'self' : around, 'genitive') : usual}`,
};

export const area = verb({
  about: {
    en: 'The effects fall on the model that the action names, and then on each in the area, which lies around that model or else the user.',
    ru: 'Эффекты достаются модели, названной в действии, а затем каждой в области, которая лежит вокруг этой модели, а без неё — вокруг владельца.',
  },
  fields: { ...fields, do: part('effects') },
  example: { radius: 3, affects: 'friends', do: [{ type: 'heal', amount: 2 }] },
  isImpersonal: true,
  gives: ['it'],
  wouldAct: () => true,
  perform(effect, doing) {
    const { play, reading } = doing;
    const user = play.table.placed(reading.self);
    if (!user) return;
    const named = reading.isAimed && reading.target !== undefined ? play.table.placed(reading.target) : undefined;
    const center = (effect.around !== 'user' && named) || user;
    const [target] = named ? reachedFrom(play, center, [named]) : [];
    const covered = cover(effect, doing, { center, target, isSpared: ({ id }) => !target && id === named?.id });
    const recipients = target ? [target, ...covered.filter(({ id }) => id !== target.id)] : covered;
    for (const model of reading.isAction ? recipients : []) revealIfHostile(play, user, model);
    // The action's success is that of its first effect on another model, so that one cannot be taken apart.
    const first = recipients.find(({ id }) => id !== user.id);
    for (const { id } of recipients) {
      const tasks = play.abilities.effects({ ...reading, it: id }, effect.do);
      play.queue(id === first?.id ? tasks : tasks.map((work) => inArea(play, id, work)));
    }
  },
  says: {
    en(effect, say) {
      const [target, center] = say.isAimed
        ? ['the target', 'the target']
        : ['any target named', `that target (or of ${say.role('self')}, if none is named)`];
      return `for ${target}, and for ${caught.en(effect, say, center)}: ${say.with({ it: 'it' }).nested(effect.do)}`;
    },
    ru(effect, say) {
      const center = say.isAimed ? 'этой цели' : `этой цели (а без цели — от ${say.role('self', 'genitive')})`;
      return `под эффект попадают названная цель и ${caught.ru(effect, say, center)}: ${say.with({ it: 'it' }).nested(effect.do)}`;
    },
  },
});

/** The attack with what abilities add to it for this model alone. */
function beforeCaught(play: Play, blow: RolledAttack, id: string): RolledAttack {
  const occasion = () => abilities.theAttack(play.table.model(blow.attacker), play.table.model(id));
  const { boosts } = play.abilities.impend('is-caught', sceneOf({ attack: blow, target: id }, id), occasion);
  return boosts ? { ...blow, boosts: [...(blow.boosts ?? []), ...boosts] } : blow;
}

function faceArea(play: Play, { blow: rolled, id }: { blow: RolledAttack; id: string }): void {
  const blow = play.table.placed(id) ? beforeCaught(play, rolled, id) : rolled;
  const model = play.table.placed(id);
  if (model) settleAttack(play, blow, model, chooseReaction(play, blow, model, say.askDodge(model, totalOf(blow))));
}

/** Where an attack spreads, and whether it must hit, as far as the action that it is made with tells. */
function spreading({ radius = 0, among, ...area }: Partial<Area> & { among?: Condition }, say: Wording) {
  const kind = say.playedAs === undefined ? 'any' : say.playedAs === 'ranged' ? 'ranged' : 'melee';
  const around = area.around ?? ({ any: undefined, ranged: 'target', melee: 'user' } as const)[kind];
  const whom = (usual: string) =>
    among
      ? say.models('each', { ...among, another: true })
      : caught[say.language]({ ...area, radius, around }, say, usual);
  return { kind, whom } as const;
}

const MUST_HIT = {
  any: {
    en: '; a ranged attack spreads only if it hits',
    ru: '; дистанционная атака задевает их только при попадании',
  },
  ranged: { en: ', but only if the target was hit', ru: ', но только если было попадание по цели' },
  melee: { en: '', ru: '' },
};

export const spread = verb({
  about: {
    en: 'The others in the area face the same attack total, and choose whether to dodge knowing it. A ranged attack spreads only if it hits, and by default around its target; any other around its user.',
    ru: 'Остальные в области принимают ту же сумму атаки и решают, уклоняться ли, уже зная её. Дистанционная атака задевает их только при попадании и по умолчанию вокруг цели; любая другая — вокруг владельца.',
  },
  fields: {
    ...fields,
    radius: optionalPart('amount', 'From the edge of the base at its center.'),
    among: optionalPart('filter', 'In place of an area: every model that fits.'),
  },
  example: { radius: 2, affects: 'enemies' },
  fault: ({ radius, among }) =>
    (radius === undefined) === (among === undefined) ? ['radius', eitherThisOr('among')] : undefined,
  isImpersonal: true,
  needs: 'spread',
  perform(effect, doing) {
    const { play, reading, model: attacker } = doing;
    const { settled, ...blow } = reading.attack as RolledAttack;
    const isRanged = play.corrects('melee-area-spreads')
      ? (blow.isRangedSpecial ?? blow.manner === 'shot')
      : blow.manner === 'shot';
    if (!settled || (isRanged && !settled.isHit) || attacker.x === undefined) return;
    const { around = isRanged ? 'target' : 'user' } = effect;
    const target = { ...play.table.model(blow.aimedAt), ...settled.stood };
    const isSpared = ({ id, state }: Placed) => id === attacker.id || (state.hidden === true && id !== target.id);
    const { radius = 0, among } = effect;
    const covered = among
      ? play.abilities.nearestWhere(reading, among).filter((model) => isPlaced(model) && !isSpared(model))
      : cover({ ...effect, radius }, doing, { center: around === 'target' ? target : attacker, target, isSpared });
    const others = covered.filter(({ id }) => id !== target.id);
    play.queue(others.map(({ id }) => inArea(play, id, task(faceArea, { blow: { ...blow, inArea: true }, id }))));
  },
  says: {
    en(effect, say) {
      const { kind, whom } = spreading(effect, say);
      return `${whom(`the target (or of ${say.role('self')}, if the attack is not ranged)`)} faces the same attack, except the target and hidden models${MUST_HIT[kind].en}`;
    },
    ru(effect, say) {
      const { kind, whom } = spreading(effect, say);
      return `ту же атаку принимает ${whom(`цели (а если атака не дистанционная — от ${say.role('self', 'genitive')})`)}, кроме самой цели и скрытых моделей${MUST_HIT[kind].ru}`;
    },
  },
});
