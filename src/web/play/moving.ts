/** From a point that a finger chose to a move that the API has offered. Whether it is legal is still for the API. */
import type { Action, Board, Point, Schemas } from '../api/types.ts';
import { isInside, nearestWithin } from '../board/outlines.ts';
import { rounded, snap } from '../board/snap.ts';
import { type Placed, radiusOf } from '../board/things.ts';
import { isLike } from './actions.ts';
import type { Offers } from './use-offers.ts';

type Move = Schemas['LegalMove'];

export const actionOf = ({ ap: _ap, maxDistance: _distance, ...move }: Move, to: Point): Action =>
  ({ ...move, to }) as Action;

const isPlain = ({ ability, special, extra }: Move) => (ability ?? special ?? extra) === undefined;

export const moveOf = ({ moves }: Offers, action?: Action): Move | undefined =>
  moves.find((move) => isLike(actionOf(move, { x: 0, y: 0 }), action));

/** A move with an extra cost has no outline, and is then not held in. */
const outlinesOf = ({ reach }: Offers, { type, ability, special, extra }: Move): Point[][] =>
  reach.find((area) => !extra && area.type === type && area.ability === ability && area.special === special)
    ?.outlines ?? [];

/** The chosen kind of move, or else the plain ones, the cheapest first. */
function movesToTry(offers: Offers, action?: Action): Move[] {
  const chosen = moveOf(offers, action);
  const plain = offers.moves.filter(isPlain).toSorted((a, b) => a.ap - b.ap || a.maxDistance - b.maxDistance);
  if (chosen && !isPlain(chosen)) return [chosen];
  return chosen ? [chosen, ...plain.filter((move) => move.maxDistance > chosen.maxDistance)] : plain;
}

export const areasInReach = (offers: Offers, action?: Action): Point[][][] =>
  movesToTry(offers, action).map((move) => outlinesOf(offers, move));

interface Wish {
  to: Point;
  /** From how far the base is drawn into contact. */
  pull: number;
  /** What is chosen so far. */
  action?: Action;
}

/** The first move that gets there, or the longest, as far as it goes that way. */
export function moveToward(
  board: Board,
  mover: Placed,
  offers: Offers,
  { to, pull, action }: Wish,
): Action | undefined {
  const moves = movesToTry(offers, action);
  const wanted = snap(board, mover.id, { ...to, radius: radiusOf(mover) }, pull) ?? to;
  const enough = moves.find((move) => isInside(outlinesOf(offers, move), wanted));
  if (enough) return actionOf(enough, wanted);
  const [longest] = moves.toSorted((a, b) => b.maxDistance - a.maxDistance);
  return longest && actionOf(longest, rounded(nearestWithin(outlinesOf(offers, longest), wanted) ?? wanted, 4));
}
