/** Where a verb may put a model or a piece of terrain, and the choice of the point. */
import { offset, type Point, unitAt } from '../../../geometry/point.ts';
import { roundPoint } from '../../../geometry/rounding.ts';
import type { Game, Placed } from '../../game.ts';
import { overlappedBy } from '../../movement/movement.ts';
import type { Play } from '../../play/play.ts';
import { COST } from '../../play/work.ts';
import type { Named, Phrase } from '../../sentences/phrase.ts';
import { say as common } from '../../sentences/say.ts';
import { radiusOf } from '../../table/measuring.ts';
import { impassableUnder } from '../../table/route.ts';
import { isPlaced, sizeOf } from '../../table/table.ts';
import type { Wording } from '../explaining/wording.ts';
import type { Amount, Role } from '../language/definition.ts';
import { optionalPart } from '../language/parts.ts';
import type { Doing } from '../language/vocabulary.ts';
import { cite } from '../reading/ability.ts';
import { lengthOf, locatedIn } from '../running/evaluate.ts';
import { say } from '../sentences.ts';

export type Circle = Point & { radius: number };

export interface Whereabouts {
  within?: Amount;
  of?: Role;
}

export const whereabouts = {
  within: optionalPart('amount', 'Inches from `of`, base to base. Anywhere on the table by default.'),
  of: optionalPart('role', 'The bearer by default.'),
};

/** Where the center of something of this radius may go. */
export function circleFor(
  { within, of = 'self' }: Whereabouts,
  { play, reading }: Doing<Game>,
  radius: number,
): Circle | undefined {
  const { width, depth } = sizeOf(play.table.board);
  if (within === undefined) return { x: width / 2, y: depth / 2, radius: Math.hypot(width, depth) / 2 };
  const origin = locatedIn(play, reading, of);
  return (
    origin && {
      x: origin.x,
      y: origin.y,
      radius: Math.max(0, radiusOf(origin) + lengthOf(play, reading, within) + radius),
    }
  );
}

/** The bearer picks a point at which `faultsAt` finds nothing. */
export function choosePlace<G extends Game>(
  { play, reading }: Doing<G>,
  what: Named,
  within: Circle,
  usual: Point,
  faultsAt: (point: Point) => Phrase[],
): Point {
  const { ability, self } = reading;
  const { x, y } = play.choosePoint({
    kind: `${ability.id}-point`,
    rule: ability.rule,
    model: play.table.model(self),
    phrase: say.whereToPut(what, ability.title),
    within,
    usual,
    // The default is always allowed, as is staying put for a model that terrain has since covered.
    refuse: (point) =>
      (point.x === usual.x && point.y === usual.y ? [] : faultsAt(point)).map((phrase) => ({
        ...cite(ability),
        phrase,
      })),
  });
  return { x, y };
}

export function standingFaults<G extends Game>(
  { table }: Play<G>,
  model: Placed<G>,
  clearOfEnemies?: number,
): Phrase[] {
  const [overlapped, walls] = [overlappedBy(table, model), impassableUnder(table, model)];
  const near = clearOfEnemies === undefined ? [] : table.within(model, clearOfEnemies);
  table.work.spend(near.length * COST.edge);
  const isNearAnEnemy = clearOfEnemies !== undefined && near.some(({ side }) => side !== model.side);
  return [
    !table.holds(model) && common.leavesTable(model),
    overlapped.length > 0 && common.endsOnBases(model, overlapped),
    walls.length > 0 && common.cutsTerrain(model, walls),
    isNearAnEnemy && say.tooNearAnEnemy(model, clearOfEnemies),
  ].filter((fault) => fault !== false);
}

const RINGS = 24;

/** A point of the circle where a base fits: where it stands, or else the nearest to the center that a search finds. */
export function freePoint<G extends Game>(
  play: Play<G>,
  model: G['model'],
  circle: Circle,
  clearOfEnemies?: number,
): Point | undefined {
  const fits = (point: Point) => standingFaults(play, { ...model, ...point }, clearOfEnemies).length === 0;
  if (isPlaced(model) && Math.hypot(model.x - circle.x, model.y - circle.y) <= circle.radius && fits(model))
    return { x: model.x, y: model.y };
  for (let ring = 0; ring <= RINGS; ring++) {
    for (let degrees = 0; degrees < (ring === 0 ? 1 : 360); degrees += 15) {
      play.table.work.spend(COST.face);
      const point = roundPoint(offset(circle, unitAt(degrees), (circle.radius * ring) / RINGS));
      if (fits(point)) return point;
    }
  }
  return undefined;
}

export const whereInWords = {
  en: ({ within, of = 'self' }: Whereabouts, say: Wording) =>
    within === undefined
      ? 'anywhere on the table'
      : `${within === 0 ? 'in contact with' : `within ${say.inches(within)} of`} ${say.role(of)}`,
  ru: ({ within, of = 'self' }: Whereabouts, say: Wording) =>
    within === undefined
      ? 'в любом месте стола'
      : within === 0
        ? `вплотную к ${say.role(of, 'dative')}`
        : `в пределах ${say.inches(within)} от ${say.role(of, 'genitive')}`,
};
