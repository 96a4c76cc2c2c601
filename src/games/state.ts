/** A game is what its events add up to. This runs no rule, so a game stays readable when a rule changes. */
import type { Board } from '../engine/game.ts';
import { lapsedAfter } from './clock/lapsed.ts';
import { kindOf } from './ending.ts';
import { callsAfter } from './judge-calls.ts';
import { declinesAfter } from './offers.ts';
import { applyPatch } from './patch.ts';
import { envelopesAfter, pendingAfter } from './pending.ts';
import type { Effects, EventType, Forces, GameEvent, GameState, Status } from './record.ts';
import { revertOf, revertsAfter } from './reverts.ts';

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
  force: ['patch'],
  takeback: ['patch', 'waiting'],
  withdrawal: ['waiting'],
  clock: [],
  timeout: ['patch', 'rolls', 'waiting', 'result'],
};

export const EVENT_TYPES = Object.keys(EFFECTS_OF) as EventType[];

export function effectsOf({ type, payload }: GameEvent): Effects {
  const effects: Record<string, unknown> = {};
  for (const effect of EFFECTS_OF[type]) effects[effect] = (payload as Effects)[effect];
  return effects;
}

export const statusOf = ({ seed, result }: Pick<GameState, 'seed' | 'result'>): Status =>
  seed ? 'sealed' : result ? 'finished' : 'active';

export function firstState({
  seq,
  hash,
  at,
  payload: { board, forces, toAct, clock },
}: GameEvent<'created'>): GameState {
  const held = forces && { ...forces, held: [] };
  return {
    seq,
    hash,
    at,
    board,
    dice: 0,
    nonces: [],
    calls: [],
    reverts: [],
    lastActions: [],
    forces: held,
    toAct,
    clock,
  };
}

/** An event that could have asked a question, and did not, has settled the one before. */
function settlesPending(event: GameEvent): boolean {
  if (event.type === 'timeout') return Boolean(event.payload.ruling ?? event.payload.result);
  if (event.type === 'withdrawal') return event.payload.what !== 'call';
  return EFFECTS_OF[event.type].includes('waiting');
}

function lastActionsAfter({ lastActions }: GameState, event: GameEvent): GameState['lastActions'] {
  const { seq, type, by } = event;
  const to = revertOf(event);
  if (to !== undefined) return lastActions.filter((action) => action.seq <= to);
  if (type !== 'action' || by.side === undefined) return lastActions;
  return [...lastActions.filter(({ side }) => side !== by.side), { seq, side: by.side }];
}

function forcesAfter(forces: Forces, { seq, payload: { side, awaiting } }: GameEvent<'force'>): Forces {
  if (awaiting.length === 0) return { limit: forces.limit, awaiting, held: [], shownAt: seq };
  const others = forces.held.filter((held) => held.side !== side && !awaiting.includes(held.side));
  return { ...forces, awaiting, held: [...others, { seq, side }] };
}

export const boardAfter = ({ board }: GameState, event: GameEvent): Board =>
  applyPatch(board, effectsOf(event).patch ?? []);

export const stateAfter = (state: GameState, event: GameEvent): GameState =>
  stateWith(boardAfter(state, event), state, event);

/** `stateAfter`, for whoever has the `board` that the event leaves. */
export function stateWith(board: Board, state: GameState, event: GameEvent): GameState {
  const { seq, hash, at } = event;
  const { patch = [], rolls = [], result } = effectsOf(event);
  const next: GameState = {
    ...state,
    seq,
    hash,
    at,
    board,
    dice: state.dice + rolls.length,
    calls: callsAfter(state.calls, event),
    reverts: revertsAfter(state.reverts, event),
    lastActions: lastActionsAfter(state, event),
    ...declinesAfter(state, event),
    toAct: patch.length > 0 ? event.payload.toAct : state.toAct,
    costsLeft: event.payload.costsLeft ?? (patch.length > 0 ? undefined : state.costsLeft),
    lapsed: lapsedAfter(state, event),
    clock: event.payload.clock,
  };

  if (settlesPending(event)) {
    next.pending = pendingAfter(state, event);
    next.envelopes = envelopesAfter(state, event, next.pending);
  }
  if (result || revertOf(event) !== undefined || board.result !== state.board.result) {
    next.result = result ?? board.result;
    next.resultKind = result && kindOf(state, event, result);
  }
  if (event.type === 'force' && state.forces) next.forces = forcesAfter(state.forces, event);
  if (event.type === 'nonce') next.nonces = [...state.nonces, { side: event.by.side, nonce: event.payload.nonce }];
  if (event.type === 'seal') next.seed = event.payload.seed;
  return next;
}
