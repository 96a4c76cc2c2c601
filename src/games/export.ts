import { canonical } from './chain.ts';
import type { Keyring } from './keyring.ts';
import type { Charter, GameEvent, GameState } from './record.ts';
import { statusOf } from './state.ts';

/** A game without its board, in no language. */
export function summaryOf({ id, ruleset, ...charter }: Charter, state: Omit<GameState, 'board'>) {
  const { seq, result, seed } = state;
  return { id, ruleset, status: statusOf(state), seq, result, ...charter, seed };
}

/** The `game` of an export. What is pending is in the last event that asked. */
export const exportedGame = (charter: Charter, state: GameState) => ({
  ...summaryOf(charter, state),
  board: state.board,
});

export interface GameExport {
  format: 1;
  at: string;
  game: ReturnType<typeof exportedGame>;
  events: GameEvent[];
  publicKey: string;
  signature: string;
}

/** The text that an export's signature covers: all the rest of it. */
export const signedPart = (file: Omit<GameExport, 'signature'>): string => canonical({ ...file, signature: undefined });

export function exportGame(charter: Charter, state: GameState, events: GameEvent[], keyring: Keyring): GameExport {
  const { publicKey } = keyring;
  const at = new Date().toISOString();
  const file = { format: 1, at, game: exportedGame(charter, state), events, publicKey } as const;
  return { ...file, signature: keyring.sign(signedPart(file)) };
}
