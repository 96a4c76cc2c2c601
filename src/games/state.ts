/** A game is what its events add up to. This runs no rule, so a game stays readable when a rule changes. */
import { applyPatch } from './patch.ts';
import { envelopesAfter, pendingAfter } from './pending.ts';
import type { Effects, EventType, GameEvent, GameState, Status } from './record.ts';

/** The effects that each type of event can have. */
const EFFECTS_OF: Record<EventType, readonly (keyof Effects)[]> = {
  created: [],
  action: ['patch', 'rolls', 'waiting'],
  answer: ['patch', 'rolls', 'waiting', 'result'],
  roll: ['rolls'],
  nonce: [],
  note: [],
  correction: ['patch', 'rolls', 'waiting'],
  result: ['waiting', 'result'],
  seal: [],
  cancellation: ['waiting'],
};

export const EVENT_TYPES = Object.keys(EFFECTS_OF) as EventType[];

export function effectsOf({ type, payload }: GameEvent): Effects {
  return Object.fromEntries(EFFECTS_OF[type].map((effect) => [effect, (payload as Effects)[effect]]));
}

export const statusOf = ({ seed, result }: Pick<GameState, 'seed' | 'result'>): Status =>
  seed ? 'sealed' : result ? 'finished' : 'active';

export function firstState({ seq, hash, payload }: GameEvent<'created'>): GameState {
  return { seq, hash, board: payload.board, dice: 0, nonces: [] };
}

export function stateAfter(state: GameState, event: GameEvent): GameState {
  const { seq, hash } = event;
  const { patch = [], rolls = [], result } = effectsOf(event);
  const board = applyPatch(state.board, patch);
  const next = { ...state, seq, hash, board, dice: state.dice + rolls.length };

  // An event that could have asked a question, and did not, has settled the one before.
  if (EFFECTS_OF[event.type].includes('waiting')) {
    next.pending = pendingAfter(state, event);
    next.envelopes = envelopesAfter(state, event, next.pending);
  }
  const isRevert = event.type === 'correction' && event.payload.revertTo !== undefined;
  if (result || isRevert || board.result !== state.board.result) next.result = result ?? board.result;
  if (event.type === 'nonce') next.nonces = [...state.nonces, { side: event.by.side, nonce: event.payload.nonce }];
  if (event.type === 'seal') next.seed = event.payload.seed;
  return next;
}
