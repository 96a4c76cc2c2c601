/** Asking for consent must be no way to wear down an opponent, or its clock. */
import { isOffer } from './pending.ts';
import type { Effects, GameEvent, GameState, Ruled, Waiting } from './record.ts';
import { revertOf } from './reverts.ts';
import { sideIdsOf } from './stored-board.ts';

/** The side that asked for consent, and any that have given it since. */
export const sidesInFavor = ({ board }: GameState, { awaiting = [] }: Waiting): string[] =>
  sideIdsOf(board).filter((side) => !awaiting.includes(side));

/** Whether an answer is to an offer, rather than to the question that the offer set aside. */
export function answersOffer({ pending }: GameState, { type, payload }: GameEvent): boolean {
  const { request } = payload as Partial<Ruled>;
  return type !== 'action' && isOffer(pending) && request?.accept !== undefined && request.to === pending?.seq;
}

function movesOn(state: GameState, event: GameEvent): boolean {
  const { patch, rolls, waiting } = event.payload as Effects;
  // At a physical table, dice are the only sign of play.
  if (event.type === 'roll') return state.board.models.length === 0;
  if (event.type === 'action') return waiting?.need.type !== 'consent';
  return event.type === 'correction' || revertOf(event) !== undefined || patch !== undefined || rolls !== undefined;
}

const joined = (sides: readonly string[] = [], more: readonly string[]) => [...new Set([...sides, ...more])];

/** Whose offers, and whose declarations, have come to nothing since the game last moved on. */
export function declinesAfter(state: GameState, event: GameEvent): Pick<GameState, 'rebuffed' | 'doubted'> {
  if (movesOn(state, event)) return { rebuffed: undefined, doubted: undefined };
  const { pending, rebuffed, doubted } = state;
  const isDeclined = (event.payload as Partial<Ruled>).request?.accept === false;
  const withdrawn = event.type === 'withdrawal' && event.payload.what !== 'call' && event.payload.what;
  if (!pending || !(isDeclined || withdrawn)) return { rebuffed, doubted };
  if (!isOffer(pending) || withdrawn === 'action' || (isDeclined && !answersOffer(state, event))) {
    return { rebuffed, doubted: joined(doubted, sidesInFavor(state, pending.interrupted ?? pending)) };
  }
  // An offer that got in nobody's way may be withdrawn and put right.
  return {
    rebuffed: isDeclined || pending.interrupted ? joined(rebuffed, sidesInFavor(state, pending)) : rebuffed,
    doubted,
  };
}
