/** The verbs that move models, and take them off the table or put them on it. */

import type { Point } from '../../../geometry/point.ts';
import { flag, optional } from '../../../input/vocabulary.ts';
import type { Game, Model } from '../../game.ts';
import { gaitOf, makeContact, move, movementViolations, relocate } from '../../movement/movement.ts';
import { pathfinderFor } from '../../movement/pathfinder.ts';
import { say as common } from '../../sentences/say.ts';
import { radiusOf } from '../../table/measuring.ts';
import { type Gait, type Route, routeThrough } from '../../table/route.ts';
import { isPlaced } from '../../table/table.ts';
import type { Wording } from '../explaining/wording.ts';
import type { Amount } from '../language/definition.ts';
import { optionalPart, part } from '../language/parts.ts';
import { type Doing, wordsFor } from '../language/vocabulary.ts';
import { cite } from '../reading/ability.ts';
import { lengthOf } from '../running/evaluate.ts';
import { say } from '../sentences.ts';
import {
  choosePlace,
  circleFor,
  freePoint,
  standingFaults,
  type Whereabouts,
  whereabouts,
  whereInWords,
} from './whereabouts.ts';

const { verb } = wordsFor<Game>();

interface Placing extends Whereabouts {
  clearOfEnemies?: Amount;
}

const clearOfEnemies = optionalPart('amount', 'No enemy may be within so many inches of where it ends.');

const clearanceIn = ({ clearOfEnemies: inches }: Placing, { play, reading }: Doing<Game>) =>
  inches === undefined ? undefined : lengthOf(play, reading, inches);

const clearInWords = {
  en: ({ clearOfEnemies: inches }: Placing, say: Wording) =>
    inches === undefined
      ? ''
      : inches === 0
        ? ', touching no enemy'
        : `, more than ${say.inches(inches)} from any enemy`,
  ru: ({ clearOfEnemies: inches }: Placing, say: Wording) =>
    inches === undefined
      ? ''
      : inches === 0
        ? ', не касаясь противников'
        : `, дальше ${say.inches(inches)} от противников`,
};

function placing(effect: Placing, doing: Doing<Game>) {
  const { play, model } = doing;
  const circle = circleFor(effect, doing, radiusOf(model));
  const clear = clearanceIn(effect, doing);
  const usual = circle && freePoint(play, model, circle, clear);
  return usual && { circle, usual, faultsAt: (point: Point) => standingFaults(play, { ...model, ...point }, clear) };
}

/** The shortest legal way to a point that the bearer picks, unless the recipient stays. */
export function chosenRoute<G extends Game>(own: Doing<G>, gait: Gait, clear?: number): Route | undefined {
  const doing = own as unknown as Doing<Game>;
  const { play, model } = doing;
  const { table } = play;
  const here = { x: model.x, y: model.y };
  const routeTo = (point: Point) => pathfinderFor(table, model, gait).to(point);
  const faultsAt = (point: Point) =>
    routeTo(point)
      ? standingFaults(play, { ...model, ...point }, clear)
      : movementViolations(table, model, routeThrough(table, model, [point], gait), gait).map(({ phrase }) => phrase);
  const end = choosePlace(doing, model, { ...here, radius: gait.allowance }, here, faultsAt);
  return end.x === here.x && end.y === here.y ? undefined : routeTo(end);
}

export const places = {
  move: verb({
    about: {
      en: 'The bearer moves it by the shortest legal path to a point, for free and even if engaged. It is no charge. By default it stays.',
      ru: 'Владелец перемещает получателя в точку кратчайшим законным путём, бесплатно и даже из ближнего боя. Это не нападение. По умолчанию он остаётся на месте.',
    },
    fields: { distance: part('amount'), straight: optional(flag('In one straight line.')), clearOfEnemies },
    example: { distance: 4 },
    wouldAct: (_, { play, model }) => play.abilities.bars('move', { subject: model.id }).length === 0,
    perform(effect, doing) {
      const { play, reading, model } = doing;
      const scene = { subject: model.id };
      if (play.abilities.bars('move', scene).length > 0) return;
      const gait = gaitOf(play, scene, lengthOf(play, reading, effect.distance), effect.straight);
      const route = chosenRoute(doing, gait, clearanceIn(effect, doing));
      if (!route) return;
      makeContact(play, model, move(play, model, route, gait, reading.ability.rule));
      play.abilities.happen('moves', { ...scene, path: route.points });
    },
    says: {
      en: (effect, say, who) =>
        `${who} is moved up to ${say.inches(effect.distance)}, by a ${effect.straight ? 'straight ' : ''}path that ${say.role('self', 'genitive')} side chooses${clearInWords.en(effect, say)}`,
      ru: (effect, say, who) =>
        `${who} перемещается ${effect.straight ? 'по прямой ' : ''}не дальше чем на ${say.inches(effect.distance)} по выбору стороны ${say.role('self', 'genitive')}${clearInWords.ru(effect, say)}`,
    },
  }),
  place: verb({
    about: {
      en: 'The bearer sets it down where its base fits, from the table or from reserve. By default it stays, if it may.',
      ru: 'Владелец ставит получателя, со стола или из резерва, туда, где помещается его база. По умолчанию тот остаётся на месте, если может.',
    },
    fields: { ...whereabouts, clearOfEnemies },
    example: { within: 6 },
    reachesReserves: true,
    wouldAct: (effect, doing) => placing(effect, doing) !== undefined,
    perform(effect, doing) {
      const { play, reading, model } = doing;
      const way = placing(effect, doing);
      if (!way) return;
      const point = choosePlace(doing, model, way.circle, way.usual, way.faultsAt);
      const wasInReserve = !isPlaced(model as Model);
      play.log({
        type: 'move',
        ...cite(reading.ability),
        phrase: common.placed(model, point.x, point.y),
        model: model.id,
        path: [point],
      });
      makeContact(play, model, relocate(play, model, point));
      if (wasInReserve) play.abilities.happen('deploys', { subject: model.id });
    },
    says: {
      en: (effect, say, who) => `${who} is placed ${whereInWords.en(effect, say)}${clearInWords.en(effect, say)}`,
      ru: (effect, say, who) => `${who} ставится ${whereInWords.ru(effect, say)}${clearInWords.ru(effect, say)}`,
    },
  }),
  withdraw: verb({
    about: {
      en: 'It leaves the table for reserve, which ends its activation.',
      ru: 'Получатель уходит со стола в резерв, и это завершает его активацию.',
    },
    fields: {},
    example: {},
    perform(_, { play, reading, model }) {
      play.table.rewrite(model.id, { x: undefined, y: undefined });
      play.log({ type: 'note', ...cite(reading.ability), phrase: say.withdraws(model), model: model.id });
    },
    says: {
      en: (_, __, who) => `${who} leaves the table for reserve`,
      ru: (_, __, who) => `${who} уходит со стола в резерв`,
    },
  }),
};
