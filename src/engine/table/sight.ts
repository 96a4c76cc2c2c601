import { distanceBetween, interpolate, offset, unitToward } from '../../geometry/point.ts';
import { clearance, disc, type Region, signedDistance } from '../../geometry/region.ts';
import { ROUNDED_OFF } from '../../geometry/rounding.ts';
import { distanceToSegment, type Segment } from '../../geometry/segment.ts';
import { cutAtBorder } from '../../geometry/spans.ts';
import type { Game } from '../game.ts';
import type { Named } from '../sentences/phrase.ts';
import { inContact, radiusOf, type Spot } from './measuring.ts';
import type { Table } from './table.ts';

interface Blocker extends Named {
  region: Region;
  /** Where it blocks nothing: the discs round the viewer and the mark, for each whose center it holds. */
  clearAt?: readonly [from?: Region, to?: Region];
}

export interface Sight {
  /** A clear line, if there is one. */
  line?: Segment;
  blockedBy: Named[];
  /** There would be a line, if a piece were clear to any depth for a model in it. */
  isTooDeep?: boolean;
}

const HAIR = 1e-5;

/** Between the center and the two side edges of each base: nine lines, center to center first. */
function sightLines(a: Spot, b: Spot): Segment[] {
  const axis = unitToward(a, b);
  const pointsOf = (spot: Spot) => [0, 1, -1].map((side) => offset(spot, axis, 0, side * radiusOf(spot)));
  return pointsOf(a).flatMap((from) => pointsOf(b).map((to) => ({ from, to })));
}

/** How much of a line that starts in a disc lies in that disc, from 0 to 1. */
const shareIn = (clear: Region | undefined, line: Segment): number => (clear && cutAtBorder(clear, line)[0]?.[1]) ?? 0;

function stops({ region, clearAt }: Blocker, line: Segment): boolean {
  if (!clearAt) return clearance(region, line) === 0;
  const { from, to } = line;
  const [start, end] = [shareIn(clearAt[0], line), 1 - shareIn(clearAt[1], { from: to, to: from })];
  return start < end && clearance(region, { from: interpolate(from, to, start), to: interpolate(from, to, end) }) === 0;
}

/** A line is tried a hair to each side, so that it may graze one piece but not slip between two that abut. */
function blockersOf(line: Segment, blockers: readonly Blocker[]): Blocker[] {
  const axis = unitToward(line.from, line.to);
  const met = (aside: number) => {
    const shifted = { from: offset(line.from, axis, HAIR, aside), to: offset(line.to, axis, -HAIR, aside) };
    return blockers.find((blocker) => stops(blocker, shifted));
  };
  const left = met(HAIR);
  const right = left && met(-HAIR);
  return left && right ? [left, right] : [];
}

const holdsCenter = ({ region }: Blocker, spot: Spot): boolean => signedDistance(region, spot) <= 1e-7;

/** Those of the blockers that could meet any of the nine lines. One that holds a center is clear to `depth` from that base. */
function relevant<G extends Game>(
  table: Table<G>,
  a: Spot,
  b: Spot,
  blockers: readonly Blocker[],
  depth = Number.POSITIVE_INFINITY,
): Blocker[] {
  const margin = Math.max(radiusOf(a), radiusOf(b));
  return table.near(blockers, { from: a, to: b }, margin, 18).flatMap((blocker) => {
    const [atA, atB] = [a, b].map((spot) =>
      holdsCenter(blocker, spot) ? disc(spot, radiusOf(spot) + depth + ROUNDED_OFF) : undefined,
    );
    if (!atA && !atB) return blocker;
    return depth >= distanceBetween(a, b) + margin ? [] : { ...blocker, clearAt: [atA, atB] as const };
  });
}

function sightPast(a: Spot, b: Spot, blockers: readonly Blocker[]): Sight {
  if (blockers.length === 0 || inContact(a, b)) return { line: { from: a, to: b }, blockedBy: [] };
  const inTheWay = new Set<Blocker>();
  for (const line of sightLines(a, b)) {
    const found = blockersOf(line, blockers);
    if (found.length === 0) return { line, blockedBy: [] };
    for (const blocker of found) inTheWay.add(blocker);
  }
  const holdingNeither = blockers.filter(({ clearAt }) => !clearAt);
  const isTooDeep = holdingNeither.length < blockers.length && sightPast(a, b, holdingNeither).line !== undefined;
  return { blockedBy: blockers.filter((blocker) => inTheWay.has(blocker)), isTooDeep };
}

const wallsOf = <G extends Game>(table: Table<G>) => table.pieces.filter(({ blocksSight }) => blocksSight);

export function sightPastTerrain<G extends Game>(table: Table<G>, a: Spot, b: Spot, depth: number): Sight {
  return table.surveyed('sight', a, b, () => sightPast(a, b, relevant(table, a, b, wallsOf(table), depth)));
}

/** The pieces that block sight and are impassable. */
const solidsOf = <G extends Game>(table: Table<G>) =>
  wallsOf(table).filter(({ movement }) => movement === 'impassable');

export const solidsHolding = <G extends Game>(table: Table<G>, spot: Spot): Named[] =>
  solidsOf(table).filter((piece) => holdsCenter(piece, spot));

/** Sight as it would be with only the solid pieces. One that holds either center stops nothing. */
export function sightPastSolids<G extends Game>(table: Table<G>, a: Spot, b: Spot): Sight {
  return sightPast(a, b, relevant(table, a, b, solidsOf(table)));
}

/** Sight as it is where other models block it too. */
export function sightPastModels<G extends Game>(table: Table<G>, a: Spot, b: Spot, depth: number): Sight {
  const [centerLine, margin] = [{ from: a, to: b }, Math.max(radiusOf(a), radiusOf(b)) + 0.01];
  const bystanders = table
    .standing(
      (model) =>
        distanceToSegment(model, centerLine) <= radiusOf(model) + margin && model.id !== a.id && model.id !== b.id,
    )
    .map((model) => ({ id: model.id, name: model.name, region: disc(model, radiusOf(model)) }));
  if (bystanders.length === 0) return sightPastTerrain(table, a, b, depth);
  return sightPast(a, b, relevant(table, a, b, [...wallsOf(table), ...bystanders], depth));
}
