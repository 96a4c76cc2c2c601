/** One person's place at a stored game: what they see of it, and what they may do. */
import type { Role } from '../api/games.ts';
import type { Game, GameEvent } from '../api/types.ts';
import type { Write } from './use-write.ts';

export interface Seat extends Role {
  /** As it stands now, even while the screen looks back. */
  game: Game;
  events: GameEvent[];
  write: Write;
  /** What is kept for this seat has a key that starts so. */
  storeAs: string;
}

export const isOwn = ({ role, side }: Role, { by }: GameEvent): boolean => by.role === role && by.side === side;

export const forcesAwaited = ({ status, forces }: Game): string[] =>
  status === 'active' ? (forces?.awaiting ?? []) : [];

/** The players keep the models on their own table, and Umpire only the dice and the record. */
export const isPhysical = ({ board, forces }: Game): boolean => board.models.length === 0 && !forces;

/** The game says how many calls are open. Whatever closes several closes all before it, so they are the latest. */
export function openCallsIn(events: GameEvent[], { openCalls }: Pick<Game, 'openCalls'>): GameEvent[] {
  if (openCalls === 0) return [];
  const closed = new Set(events.map(({ by, payload }) => (by.role === 'judge' ? payload.replyTo : payload.of)));
  const calls = events.filter(({ payload }) => payload.kind === 'judge-call' || payload.callsJudge);
  return calls.filter(({ seq }) => !closed.has(seq)).slice(-openCalls);
}
