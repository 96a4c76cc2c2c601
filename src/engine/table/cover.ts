import { clearance, signedDistance } from '../../geometry/region.ts';
import { roundLength } from '../../geometry/rounding.ts';
import type { Game } from '../game.ts';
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

/** Only the best piece between shooter and target counts, leaving out those within `controlRange` of the shooter. */
export function coverBetween<G extends Game>(
  table: Table<G>,
  shooter: Spot,
  target: Spot,
  controlRange: number,
): CoverFound {
  if (inContact(shooter, target)) return { between: [], controlled: [] };
  const line = lineBetween(shooter, target);
  const between = table
    .near(table.pieces, line, 0, 2)
    .filter(({ region }) => roundLength(clearance(region, line)) === 0);
  const controls = ({ region }: Piece) =>
    roundLength(signedDistance(region, shooter) - radiusOf(shooter)) <= controlRange;
  const controlled = between.filter((piece) => piece.cover !== 'none' && controls(piece));
  const counting = between.filter((piece) => !controlled.includes(piece));
  const best = counting.find(({ cover }) => cover === 'heavy') ?? counting.find(({ cover }) => cover === 'light');
  return { between, controlled, best };
}
