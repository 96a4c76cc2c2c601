/** The ways in which an event comes about. */

import { randomUUID } from 'node:crypto';
import type { Ruleset } from '../engine/ruleset.ts';
import { invalidField } from '../input/input-error.ts';
import type { Change } from './announcements.ts';
import { toActOn } from './awaited.ts';
import { CHAIN_START, draftEvent, finishEvent } from './chain.ts';
import { type Due, instantFor } from './clock/alarm.ts';
import { firstReading, nextReading } from './clock/next-reading.ts';
import { type Instant, wallClock } from './clock/reading.ts';
import type { Command, Context } from './commands/command.ts';
import { readClockChange } from './commands/set-clock.ts';
import { finalScore, timeout } from './commands/timeout.ts';
import { costsLeftAfter } from './ending.ts';
import { commitmentTo, newSeed } from './fair-dice.ts';
import { startOf } from './first-board.ts';
import { withoutRepeats } from './pending.ts';
import { ledgerAfter, refuseWhenFull } from './quota.ts';
import type { Author, Charter, EventType, GameEvent, GameState, Ruled } from './record.ts';
import { Refusal } from './refusal.ts';
import type { NewGame } from './schemas/requests.ts';
import { boardAfter, firstState, stateWith, statusOf } from './state.ts';

/** The paths at which a patch can end a side's turn. */
const TURN = /^(\/turn(\/side)?)?$/;

export const SERVER: Author = { role: 'server' };

export function openGame(ruleset: Ruleset, by: Author, game: NewGame, { now, downtime } = wallClock()) {
  const { diceMode = 'server', ref, meta } = game;
  if (game.uniqueRef && ref === undefined)
    throw invalidField('invalid-request', '/ref', {
      en: 'is required by "uniqueRef"',
      ru: 'нужно указать вместе с "uniqueRef"',
    });
  const settings = game.clock && readClockChange(game.clock, {}, '/clock');
  const seed = newSeed();
  const charter: Charter = {
    id: randomUUID(),
    ruleset: ruleset.id,
    diceMode,
    commitment: commitmentTo(seed),
    ref,
    meta,
  };
  const start = startOf(ruleset, game);
  const payload = { rulesetVersion: ruleset.version, ...charter, ...start, toAct: toActOn(ruleset, start.board) };
  const draft = draftEvent(CHAIN_START, { type: 'created', by, payload }, now);
  const event = finishEvent(draft, { clock: settings && firstReading(settings, firstState(draft), downtime) });
  return { charter, seed, change: { event, json: JSON.stringify(event), after: firstState(event) } satisfies Change };
}

/** Reading a game runs no rule, so its event gets what only the rules can say of the board, and its reading of the clock. */
function nextChange<T extends EventType>(
  { ruleset, state: before, instant = wallClock() }: Pick<Context, 'ruleset' | 'state' | 'instant'>,
  decided: Pick<GameEvent<T>, 'by' | 'payload'> & { type: T },
): Change {
  const { now, downtime } = instantFor(before, instant);
  const draft = draftEvent(before, decided, now) as GameEvent;
  const board = boardAfter(before, draft);
  const { patch, ruling } = draft.payload as Partial<Ruled>;
  const mayEndTurn = patch?.some(({ path }) => !before.board.turn?.side || TURN.test(path));
  const toAct = mayEndTurn ? toActOn(ruleset, board, ruling?.next) : undefined;
  if (toAct) draft.payload.toAct = toAct;
  const untimed = stateWith(board, before, draft);
  const isTimed = before.clock !== undefined || draft.type === 'clock';
  const clock = isTimed ? nextReading(before, draft, untimed, downtime) : undefined;
  const event = finishEvent(draft, { costsLeft: costsLeftAfter(ruleset, before, untimed), clock });
  return { event, json: JSON.stringify(event), before, after: stateWith(board, before, event) };
}

export function refuseByStatus({ state, by }: Context, { afterwards }: Pick<Command<never>, 'afterwards'>): void {
  const status = statusOf(state);
  if (status === 'active' || afterwards?.[status]?.some((role) => role === by.role)) return;
  const takes =
    status === 'sealed'
      ? { en: "a judge's amended result", ru: 'исправленный судьёй результат' }
      : { en: "a judge's corrections, clock, result and seal", ru: 'исправления, часы, результат и печать от судьи' };
  const cause = state.resultKind === 'time' ? ', on time' : '';
  throw new Refusal('wrong-status', {
    en: `The game is ${status}${cause}. It takes only notes and ${takes.en}`,
    ru: `Игра ${status === 'sealed' ? 'опечатана' : 'окончена'}${cause && ' (вышло время)'}. Она принимает только заметки и ${takes.ru}`,
  });
}

/** `bytes` is the size of the game's events so far. */
export function runCommand<Body>(context: Context, command: Command<Body>, body: Body, bytes: number): Change {
  const { state, by, ruleset } = context;
  refuseByStatus(context, command);
  const payload = { rulesetVersion: ruleset.version, ...withoutRepeats(state, command.decide(context, body)) };
  const change = nextChange(context, { type: command.type, by, payload });
  refuseWhenFull({ state, bytes }, change.event);
  return { ...change, after: { ...change.after, ledger: ledgerAfter({ state, bytes }, change) } };
}

/** The server's own event, when a clock is due. */
export const runDueClock = (context: Context, due: Due, bytes: number): Change =>
  due === 'lastRound'
    ? runCommand(context, finalScore, {}, bytes)
    : runCommand(context, timeout, { expired: due }, bytes);

/** The version that the pending action began under, if that is an older one. */
export function outdatedAction({ version }: Ruleset, state: GameState): number | undefined {
  const begunUnder = state.pending?.underWay?.rulesetVersion ?? version;
  return begunUnder < version ? begunUnder : undefined;
}

/** Cancels an action that began under older rules, since running it again might tell another story. */
export function cancelOutdated(ruleset: Ruleset, before: GameState, instant?: Instant): Change | undefined {
  const begunUnder = outdatedAction(ruleset, before);
  if (begunUnder === undefined) return undefined;
  const payload = { rulesetVersion: ruleset.version, begunUnder };
  return nextChange({ ruleset, state: before, instant }, { type: 'cancellation', by: SERVER, payload });
}
