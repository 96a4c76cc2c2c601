import { clearance, signedDistance } from '../../geometry/region.ts';
import { roundLength } from '../../geometry/rounding.ts';
import type { Segment } from '../../geometry/segment.ts';
import type { Game } from '../game.ts';
import { COST } from '../work.ts';
import { inContact, lineBetween, radiusOf, type Spot } from './measuring.ts';
import type { Table } from './table.ts';
import type { Piece } from './terrain.ts';

export interface CoverFound {
  between: Piece[];
  /** Cover that the shooter stands close enough to ignore. */
  controlled: Piece[];
  /** The piece that counts. */
  best?: Piece;
}

const piecesAlong = <G extends Game>(table: Table<G>, line: Segment): Piece[] =>
  table.near(table.pieces, line, 0, 2).filter(({ region }) => roundLength(clearance(region, line)) === 0);

/** Only the best piece between shooter and target counts, leaving out those within `controlRange` of the shooter. */
export function coverBetween<G extends Game>(
  table: Table<G>,
  shooter: Spot,
  target: Spot,
  controlRange: number,
): CoverFound {
  if (inContact(shooter, target)) return { between: [], controlled: [] };
  const between = table.surveyed('between', shooter, target, () => piecesAlong(table, lineBetween(shooter, target)));
  table.work.spend(between.reduce((sum, { region }) => sum + (region.edges?.length ?? 1), 0) * COST.glance);
  const controls = ({ region }: Piece) =>
    roundLength(signedDistance(region, shooter) - radiusOf(shooter)) <= controlRange;
  const controlled = between.filter((piece) => piece.cover !== 'none' && controls(piece));
  const counting = between.filter((piece) => !controlled.includes(piece));
  const best = counting.find(({ cover }) => cover === 'heavy') ?? counting.find(({ cover }) => cover === 'light');
  return { between, controlled, best };
}
