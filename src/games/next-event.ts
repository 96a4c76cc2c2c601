/** The three ways in which an event comes about. */
import { randomUUID } from 'node:crypto';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Change } from './announcements.ts';
import { CHAIN_START, linkEvent } from './chain.ts';
import type { Command, Context } from './commands/command.ts';
import { commitmentTo, newSeed } from './fair-dice.ts';
import { firstBoard } from './first-board.ts';
import { withoutRepeats } from './pending.ts';
import { type Filling, ledgerAfter, refuseWhenFull } from './quota.ts';
import type { Author, Charter, GameEvent, GameState } from './record.ts';
import { Refusal } from './refusal.ts';
import type { NewGame } from './schemas/requests.ts';
import { firstState, stateAfter, statusOf } from './state.ts';

export function openGame(ruleset: Ruleset, by: Author, { board: setup, diceMode = 'server', ref, meta }: NewGame) {
  const board = firstBoard(ruleset, setup);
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

/** What an event that a command made does to the game, its room included. */
export function changeBy(game: Filling, event: GameEvent): Change {
  return { event, before: game.state, after: { ...stateAfter(game.state, event), ledger: ledgerAfter(game, event) } };
}

export function refuseByStatus({ state, by }: Context, { afterwards }: Pick<Command<never>, 'afterwards'>): void {
  const status = statusOf(state);
  if (status === 'active' || afterwards?.[status]?.some((role) => role === by.role)) return;
  const takes = status === 'sealed' ? "a judge's amended result" : "a judge's corrections, result and seal";
  throw new Refusal('wrong-status', `The game is ${status}. It takes only notes and ${takes}`);
}

/** `bytes` is the size of the game's events so far. */
export function obey<Body>(context: Context, command: Command<Body>, body: Body, bytes: number): GameEvent {
  const { state, by, ruleset } = context;
  refuseByStatus(context, command);
  const payload = { rulesetVersion: ruleset.version, ...withoutRepeats(state, command.decide(context, body)) };
  const event = linkEvent(state, command.type, by, payload);
  refuseWhenFull({ state, bytes }, event);
  return event;
}

/** The version that the pending action began under, if that is an older one. */
export function outdatedAction({ version }: Ruleset, state: GameState): number | undefined {
  const begunUnder = state.pending?.underWay?.rulesetVersion ?? version;
  return begunUnder < version ? begunUnder : undefined;
}

/** Cancels an action that began under older rules, since running it again might tell another story. */
export function cancelOutdated(ruleset: Ruleset, before: GameState): Change | undefined {
  const begunUnder = outdatedAction(ruleset, before);
  if (begunUnder === undefined) return undefined;
  const event = linkEvent(before, 'cancellation', { role: 'server' }, { rulesetVersion: ruleset.version, begunUnder });
  return { event, before, after: stateAfter(before, event) };
}
