/** The verb that sends a model along a straight line, whether it would go or not. */

import { offset, type Point, unitToward } from '../../../geometry/point.ts';
import { roundLength, roundPoint } from '../../../geometry/rounding.ts';
import { notBeside } from '../../../input/details.ts';
import { flag, optional } from '../../../input/vocabulary.ts';
import type { Game } from '../../game.ts';
import { makeContact, push as pushFrom, relocate } from '../../movement/movement.ts';
import { COST } from '../../play/work.ts';
import type { Phrase } from '../../sentences/phrase.ts';
import { say as common } from '../../sentences/say.ts';
import { distanceTo } from '../../table/measuring.ts';
import { optionalPart, part } from '../language/parts.ts';
import { type Doing, wordsFor } from '../language/vocabulary.ts';
import { cite } from '../reading/ability.ts';
import { lengthOf, locatedIn } from '../running/evaluate.ts';
import { say } from '../sentences.ts';
import { choosePlace, standingFaults } from './whereabouts.ts';

/** How finely a line is searched, in inches, for a spot where a base fits. */
const STRIDE = 0.1;

type Telling = (distance: number, wasStopped: boolean) => Phrase;

/** The bearer names a point that the model is to go toward. Its own center stands for the usual way. */
function aim(doing: Doing<Game>, usual: Point, length: number): Point {
  const { x, y } = doing.model;
  const ahead = choosePlace(doing, doing.model, { x, y, radius: length }, { x, y }, () => []);
  return ahead.x === x && ahead.y === y ? usual : unitToward(doing.model, ahead);
}

/** Carries the model to the furthest spot on the line where its base fits. */
function carry({ play, reading, model }: Doing<Game>, direction: Point, limit: number, tell: Telling): void {
  const endAt = (length: number) => roundPoint(offset(model, direction, length));
  let length = limit;
  play.reads?.add('places');
  while (length > 0 && standingFaults(play, { ...model, ...endAt(length) }).length > 0) {
    play.table.work.spend(COST.face);
    length = Math.max(0, length - STRIDE);
  }
  const [distance, end] = [roundLength(length), endAt(length)];
  const [phrase, path] = [tell(distance, length < limit), [endAt(0), end]];
  play.log({ type: 'move', ...cite(reading.ability), phrase, model: model.id, path, distance });
  makeContact(play, model, relocate(play, model, end));
}

export const push = wordsFor<Game>().verb({
  about: {
    en: 'It goes straight away `from` a model, or `toward` one, until a base, impassable terrain or the edge stops it.',
    ru: 'Получатель сдвигается по прямой от модели `from` или к модели `toward`, пока его не остановит база, непроходимый ландшафт или край стола.',
  },
  fields: {
    distance: part('amount'),
    from: optionalPart('role', 'The bearer by default.'),
    toward: optionalPart('role'),
    aimed: optional(flag('The bearer may name a point, which gives another direction.')),
    over: optional(flag('It passes over what is in its way, to the furthest spot where its base fits.')),
  },
  example: { distance: 6 },
  touches: 'models',
  fault({ from, toward, aimed }) {
    if (!toward || !(from || aimed)) return undefined;
    return ['toward', notBeside(from ? 'from' : 'aimed')];
  },
  perform({ distance, from = 'self', toward, aimed, over }, doing) {
    const { play, reading, model } = doing;
    const origin = locatedIn(play, reading, toward ?? from);
    if (!origin || origin.id === model.id) return;
    const most = lengthOf(play, reading, distance);
    const length = toward ? Math.min(most, distanceTo(model, origin)) : most;
    const away = aimed ? aim(doing, unitToward(origin, model), length) : unitToward(origin, model);
    const tell: Telling = (moved, wasStopped) =>
      toward ? say.pulled(model, moved, origin, wasStopped) : common.pushed(model, moved, wasStopped);
    const behind = toward || aimed ? offset(model, away, toward ? 1 : -1) : origin;
    if (over) carry(doing, unitToward(behind, model), length, tell);
    else pushFrom(play, model, behind, length, reading.ability.rule, tell);
  },
  says: {
    en({ distance, from = 'self', toward, aimed, over }, say, who) {
      const usual = toward ? `toward ${say.role(toward)}` : `away from ${say.role(from)}`;
      const way = aimed ? `in a direction that ${say.role('self', 'genitive')} side chooses` : usual;
      return `${who} is moved ${say.inches(distance)} straight ${way}${over ? ', over anything in its way' : ''}`;
    },
    ru({ distance, from = 'self', toward, aimed, over }, say, who) {
      const usual = toward ? `к ${say.role(toward, 'dative')}` : `от ${say.role(from, 'genitive')}`;
      const way = aimed ? `в направлении по выбору стороны ${say.role('self', 'genitive')}` : usual;
      return `${who} сдвигается на ${say.inches(distance)} по прямой ${way}${over ? ', минуя любые препятствия' : ''}`;
    },
  },
});
