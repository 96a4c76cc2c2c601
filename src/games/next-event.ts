/** The three ways in which an event comes about. */
import { randomUUID } from 'node:crypto';
import type { Ruleset } from '../engine/ruleset.ts';
import { invalidField } from '../input/input-error.ts';
import type { Change } from './announcements.ts';
import { CHAIN_START, linkEvent } from './chain.ts';
import type { Command, Context } from './commands/command.ts';
import { commitmentTo, newSeed } from './fair-dice.ts';
import { GAME_LIMITS, MEBIBYTE } from './limits.ts';
import type { Author, Charter, GameEvent, GameState } from './record.ts';
import { Refusal } from './refusal.ts';
import type { NewGame } from './schemas/requests.ts';
import { firstState, stateAfter, statusOf } from './state.ts';
import { storedBoard } from './stored-board.ts';

export function openGame(ruleset: Ruleset, by: Author, { board: setup, diceMode = 'server', ref, meta }: NewGame) {
  const board = storedBoard(ruleset, setup);
  if (!board.sides?.length)
    throw invalidField('invalid-board', '/board/sides', 'is required on a board without models');
  if (board.result) throw invalidField('invalid-board', '/board/result', 'cannot be given for a new game');
  const seed = newSeed();
  const charter: Charter = {
    id: randomUUID(),
    ruleset: ruleset.id,
    diceMode,
    commitment: commitmentTo(seed),
    ref,
    meta,
  };
  const event = linkEvent(CHAIN_START, 'created', by, { rulesetVersion: ruleset.version, ...charter, board });
  return { charter, seed, change: { event, after: firstState(event) } satisfies Change };
}

export const changeBy = (before: GameState, event: GameEvent): Change => ({
  event,
  before,
  after: stateAfter(before, event),
});

function refuseByStatus<Body>({ state, by }: Context, { afterwards }: Command<Body>): void {
  const status = statusOf(state);
  if (status === 'active' || afterwards?.[status]?.some((role) => role === by.role)) return;
  const takes = status === 'sealed' ? "a judge's amended result" : "a judge's corrections, result and seal";
  throw new Refusal('wrong-status', `The game is ${status}. It takes only notes and ${takes}`);
}

function refuseWhenFull<Body>({ state, by }: Context, command: Command<Body>, bytes: number): void {
  const { events, closingEvents, closingBytes } = GAME_LIMITS;
  if (command.type === 'seal' || (state.seq < events && bytes < GAME_LIMITS.bytes)) return;
  // The sides cannot use up the room that the judge needs to end the game.
  const shares = by.role === 'judge' ? 2 : 1;
  const hasRoom = state.seq < events + shares * closingEvents && bytes < GAME_LIMITS.bytes + shares * closingBytes;
  if (hasRoom && command.isClosing?.(state)) return;
  const limit = `${events} events or ${GAME_LIMITS.bytes / MEBIBYTE} MiB`;
  throw new Refusal('game-full', `The game has reached its limit of ${limit}. It takes only a result and a seal`);
}

/** `bytes` is the size of the game's events so far. */
export function obey<Body>(context: Context, command: Command<Body>, body: Body, bytes: number): GameEvent {
  const { state, by, ruleset } = context;
  refuseByStatus(context, command);
  refuseWhenFull(context, command, bytes);
  const payload = { rulesetVersion: ruleset.version, ...command.decide(context, body) };
  return linkEvent(state, command.type, by, payload);
}

/** Cancels an action that began under older rules, since running it again might tell another story. */
export function cancelOutdated({ version }: Ruleset, state: GameState): Change | undefined {
  const begunUnder = state.pending?.underWay?.rulesetVersion ?? version;
  if (begunUnder >= version) return undefined;
  return changeBy(state, linkEvent(state, 'cancellation', { role: 'server' }, { rulesetVersion: version, begunUnder }));
}
