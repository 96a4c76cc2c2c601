import { offset, unitToward } from '../../geometry/point.ts';
import { clearance, disc, type Region, signedDistance } from '../../geometry/region.ts';
import { distanceToSegment, type Segment } from '../../geometry/segment.ts';
import type { Game } from '../game.ts';
import type { Named } from '../phrase.ts';
import { inContact, radiusOf, type Spot } from './measuring.ts';
import type { Table } from './table.ts';

type Blocker = Named & { region: Region };

export interface Sight {
  /** A clear line, if there is one. */
  line?: Segment;
  blockedBy: Named[];
}

const HAIR = 1e-5;

/** Between the center and the two side edges of each base: nine lines, center to center first. */
function sightLines(a: Spot, b: Spot): Segment[] {
  const axis = unitToward(a, b);
  const pointsOf = (spot: Spot) => [0, 1, -1].map((side) => offset(spot, axis, 0, side * radiusOf(spot)));
  return pointsOf(a).flatMap((from) => pointsOf(b).map((to) => ({ from, to })));
}

/** A line is tried a hair to each side, so that it may graze one piece but not slip between two that abut. */
function blockersOf(line: Segment, blockers: readonly Blocker[]): Blocker[] {
  const axis = unitToward(line.from, line.to);
  const met = (aside: number) => {
    const shifted = { from: offset(line.from, axis, HAIR, aside), to: offset(line.to, axis, -HAIR, aside) };
    return blockers.find(({ region }) => clearance(region, shifted) === 0);
  };
  const left = met(HAIR);
  const right = left && met(-HAIR);
  return left && right ? [left, right] : [];
}

/** Those of the blockers that could meet any of the nine lines. One that holds either center blocks nothing. */
function relevant<G extends Game>(table: Table<G>, a: Spot, b: Spot, blockers: readonly Blocker[]): Blocker[] {
  const holdsNeither = ({ region }: Blocker) => signedDistance(region, a) > 1e-7 && signedDistance(region, b) > 1e-7;
  return table.near(blockers, { from: a, to: b }, Math.max(radiusOf(a), radiusOf(b)), 18).filter(holdsNeither);
}

function sightPast(a: Spot, b: Spot, blockers: readonly Blocker[]): Sight {
  if (blockers.length === 0 || inContact(a, b)) return { line: { from: a, to: b }, blockedBy: [] };
  const inTheWay = new Set<Blocker>();
  for (const line of sightLines(a, b)) {
    const found = blockersOf(line, blockers);
    if (found.length === 0) return { line, blockedBy: [] };
    for (const blocker of found) inTheWay.add(blocker);
  }
  return { blockedBy: blockers.filter((blocker) => inTheWay.has(blocker)) };
}

const wallsOf = <G extends Game>(table: Table<G>) => table.pieces.filter(({ blocksSight }) => blocksSight);

export function sightPastTerrain<G extends Game>(table: Table<G>, a: Spot, b: Spot): Sight {
  return table.surveyed('sight', a, b, () => sightPast(a, b, relevant(table, a, b, wallsOf(table))));
}

/** Sight as it would be with only the solid pieces: those that block sight and are impassable. */
export function sightPastSolids<G extends Game>(table: Table<G>, a: Spot, b: Spot): Sight {
  const solids = wallsOf(table).filter(({ movement }) => movement === 'impassable');
  return sightPast(a, b, relevant(table, a, b, solids));
}

/** Sight as it is where other models block it too. */
export function sightPastModels<G extends Game>(table: Table<G>, a: Spot, b: Spot): Sight {
  const [centerLine, margin] = [{ from: a, to: b }, Math.max(radiusOf(a), radiusOf(b)) + 0.01];
  const bystanders = table
    .standing()
    .filter(
      (model) =>
        distanceToSegment(model, centerLine) <= radiusOf(model) + margin && model.id !== a.id && model.id !== b.id,
    )
    .map((model) => ({ id: model.id, name: model.name, region: disc(model, radiusOf(model)) }));
  if (bystanders.length === 0) return sightPastTerrain(table, a, b);
  return sightPast(a, b, relevant(table, a, b, [...wallsOf(table), ...bystanders]));
}
