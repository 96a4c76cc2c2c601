/** The words that aim at a point of the table rather than at a model: a line, and a marker. */
import type { Amount } from '../../../engine/abilities/language/definition.ts';
import { part } from '../../../engine/abilities/language/parts.ts';
import { type Asking, type Doing, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { cite } from '../../../engine/abilities/reading/ability.ts';
import { say as abilities } from '../../../engine/abilities/sentences.ts';
import { choosePlace } from '../../../engine/abilities/vocabulary/whereabouts.ts';
import { sightViolations } from '../../../engine/attacking/line-of-fire.ts';
import { COST, tooMuchTerrain } from '../../../engine/play/work.ts';
import { Name } from '../../../engine/schemas/board.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import type { Named } from '../../../engine/sentences/phrase.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import { distanceTo, nearestFirst, radiusOf } from '../../../engine/table/measuring.ts';
import { isPlaced } from '../../../engine/table/table.ts';
import type { Point } from '../../../geometry/point.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import { distanceToSegment } from '../../../geometry/segment.ts';
import type { AnimaTactics } from '../game.ts';
import { say } from './sentences.ts';

const { fact, verb } = wordsFor<AnimaTactics>();

/** Large enough to be seen on a diagram. Distances are measured from its center. */
const MARKER_RADIUS = 0.25;

/** The bearer picks a point of the table that it can see. By default that is its own center. */
function pointInSight(doing: Doing<AnimaTactics>, what: Named, within: Amount): Point {
  const { play, reading, model: bearer } = doing;
  const here = { x: bearer.x, y: bearer.y };
  const radius = radiusOf(bearer) + Math.max(0, play.abilities.amount(reading, within));
  return choosePlace(doing, what, { ...here, radius }, here, (point) => {
    const mark = { ...what, ...point, base: 0 };
    if (!play.table.holds(mark)) return [common.leavesTable(what)];
    return sightViolations(play, { attacker: bearer, mark }).map(({ phrase }) => phrase);
  });
}

export const line = verb({
  about: {
    en: 'The bearer draws a line from its center to a point in sight `within` so many inches. The effects fall on each other model that it touches, the nearest first.',
    ru: 'Владелец проводит линию от своего центра до видимой точки в пределах `within`. Эффекты достаются каждой другой модели, которой она касается, начиная с ближней.',
  },
  fields: { within: part('amount'), do: part('effects') },
  example: { within: 12, do: [{ type: 'wound', amount: 1 }] },
  isImpersonal: true,
  gives: ['it'],
  wouldAct: (_, { model }) => isPlaced(model),
  perform(effect, doing) {
    const { play, reading } = doing;
    const bearer = play.table.placed(reading.self);
    if (!bearer) return;
    const [from, to] = [{ x: bearer.x, y: bearer.y }, pointInSight(doing, { id: reading.ability.id }, effect.within)];
    const others = play.table.standing().filter(({ id }) => id !== bearer.id);
    play.table.work.spend(others.length * COST.edge);
    const touched = nearestFirst(bearer, others).filter(
      (model) => roundLength(distanceToSegment(model, { from, to }) - radiusOf(model)) <= 0,
    );
    const phrase = say.lineTouches(to.x, to.y, touched);
    play.log({ type: 'measure', ...cite<AnimaTactics>(reading.ability), phrase, model: bearer.id, from, to });
    for (const { id } of touched) play.queue(play.abilities.effects({ ...reading, it: id }, effect.do));
  },
  says: {
    en: (effect, say, who) =>
      `${who} draws a line to a point in sight within ${say.inches(effect.within)}, and for each other model that it touches: ${say.with({ it: 'it' }).nested(effect.do)}`,
    ru: (effect, say, who) =>
      `${who} проводит линию до видимой точки в пределах ${say.inches(effect.within)}, и для каждой другой задетой модели: ${say.with({ it: 'it' }).nested(effect.do)}`,
  },
});

/** A model has one marker. Its id is by the model's place in the list, since the model's own id may be too long. */
const markerIdOf = ({ play, reading }: Omit<Asking<AnimaTactics>, 'model'>) =>
  `marker-of-model-${play.table.board.models.findIndex(({ id }) => id === reading.self) + 1}`;

export const marker = verb({
  about: {
    en: 'The bearer puts its marker on a point in sight `within` so many inches, until the round ends. See `nearMarker`.',
    ru: 'Владелец до конца раунда кладёт свой маркер в видимую точку в пределах `within`. См. `nearMarker`.',
  },
  fields: { name: Name, within: part('amount') },
  example: { name: 'Omen', within: 12 },
  isImpersonal: true,
  wouldAct: (_, { model }) => isPlaced(model),
  perform({ name, within }, doing) {
    const { play, reading } = doing;
    if (!play.table.placed(reading.self)) return;
    const named = { id: markerIdOf(doing), name };
    const others = (play.table.board.terrain ?? []).filter(({ id }) => id !== named.id);
    if (others.length >= LIMITS.terrain) throw tooMuchTerrain();
    const point = pointInSight(doing, named, within);
    const shape = { type: 'circle' as const, ...point, radius: MARKER_RADIUS };
    play.table.set({ terrain: [...others, { ...named, shape, lasts: 'round' }] });
    const phrase = abilities.appears(named, point.x, point.y);
    play.log({ type: 'note', ...cite<AnimaTactics>(reading.ability), phrase, terrain: [named.id] });
  },
  says: {
    en: ({ name, within }, say, who) =>
      `${who} puts its marker ${name} on a point in sight within ${say.inches(within)}, until the round ends`,
    ru: ({ name, within }, say, who) =>
      `${who} до конца раунда кладёт свой маркер «${name}» в видимую точку в пределах ${say.inches(within)}`,
  },
});

export const nearMarker = fact({
  about: {
    en: "It is within so many inches of the bearer's `marker`.",
    ru: 'Она не дальше стольких дюймов от маркера владельца (`marker`).',
  },
  takes: part('amount'),
  example: 4,
  holds(inches, asking) {
    const { play, reading, model } = asking;
    const id = markerIdOf(asking);
    const shape = play.table.board.terrain?.find((piece) => piece.id === id)?.shape;
    if (shape?.type !== 'circle' || !isPlaced(model)) return false;
    return distanceTo(model, { id, x: shape.x, y: shape.y, base: 0 }) <= play.abilities.amount(reading, inches);
  },
  says: {
    en: (inches, say) => `is within ${say.inches(inches)} of ${say.role('self', 'genitive')} marker`,
    ru: (inches, say) => `находится в пределах ${say.inches(inches)} от маркера ${say.role('self', 'genitive')}`,
  },
});
