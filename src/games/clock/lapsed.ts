import type { GameEvent, GameState } from '../record.ts';

/** The latest questions that the server has answered in a row, for want of an answer in time. */
export function lapsedAfter({ lapsed, pending }: GameState, event: GameEvent): GameState['lapsed'] {
  if (event.type !== 'timeout' || !event.payload.ruling || !pending) return lapsed;
  const askedAt = pending.askedAt ?? pending.seq;
  return { first: askedAt === lapsed?.answeredAt ? lapsed.first : askedAt, answeredAt: event.seq };
}

/** Whether an answer to this event is one of those that did not come in time. */
export const hasLapsed = ({ lapsed }: GameState, to: number): boolean =>
  lapsed !== undefined && to >= lapsed.first && to < lapsed.answeredAt;
