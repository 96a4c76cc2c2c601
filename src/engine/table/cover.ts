import { clearance, signedDistance } from '../../geometry/region.ts';
import { roundLength } from '../../geometry/rounding.ts';
import { lengthOf, type Segment } from '../../geometry/segment.ts';
import { cutAtBorder, isInside } from '../../geometry/spans.ts';
import type { Game } from '../game.ts';
import { COST } from '../play/work.ts';
import { inContact, lineBetween, radiusOf, type Spot } from './measuring.ts';
import type { Table } from './table.ts';
import type { Piece } from './terrain.ts';

export interface CoverFound {
  between: Piece[];
  /** Cover that the shooter stands close enough to ignore. */
  controlled: Piece[];
  /** Cover that it stands as close to, but shoots too deep into. */
  tooDeep: Piece[];
  /** The piece that counts. */
  best?: Piece;
}

const piecesAlong = <G extends Game>(table: Table<G>, line: Segment): Piece[] =>
  table.near(table.pieces, line, 0, 2).filter(({ region }) => roundLength(clearance(region, line)) === 0);

/** How far from its start a line is last inside a piece. */
function lastInside<G extends Game>(table: Table<G>, { region }: Piece, line: Segment): number {
  const stretches = cutAtBorder(region, line);
  table.work.spend(stretches.length * (region.edges?.length ?? 1) * COST.edge);
  const [, end = 0] = stretches.findLast((span) => isInside(region, line, span)) ?? [];
  return roundLength(end * lengthOf(line));
}

/**
 * Only the best piece between shooter and target counts. One within `controlRange` of the shooter is left out,
 * if the line of fire is out of it for good within `depth`.
 */
export function coverBetween<G extends Game>(
  table: Table<G>,
  shooter: Spot,
  target: Spot,
  controlRange: number,
  depth: number,
): CoverFound {
  if (inContact(shooter, target)) return { between: [], controlled: [], tooDeep: [] };
  const line = lineBetween(shooter, target);
  const between = table.surveyed('between', shooter, target, () => piecesAlong(table, line));
  table.work.spend(between.reduce((sum, { region }) => sum + (region.edges?.length ?? 1), 0) * COST.glance);
  const controls = ({ region }: Piece) =>
    roundLength(signedDistance(region, shooter) - radiusOf(shooter)) <= controlRange;
  const close = between.filter((piece) => piece.cover !== 'none' && controls(piece));
  const tooDeep = lengthOf(line) > depth ? close.filter((piece) => lastInside(table, piece, line) > depth) : [];
  const controlled = close.filter((piece) => !tooDeep.includes(piece));
  const counting = between.filter((piece) => !controlled.includes(piece));
  const best = counting.find(({ cover }) => cover === 'heavy') ?? counting.find(({ cover }) => cover === 'light');
  return { between, controlled, tooDeep, best };
}
