/** What an event does to the clock. The server and the verifier both work it out here. */
import { sidesOnTheClock } from '../awaited.ts';
import { canonical } from '../chain.ts';
import { questionAboutAction } from '../pending.ts';
import type { GameEvent, GameState } from '../record.ts';
import { revertOf } from '../reverts.ts';
import type { ClockChange } from '../schemas/clock.ts';
import { sideIdsOf } from '../stored-board.ts';
import { type ClockReading, type ClockSettings, runDown, type SideClock } from './reading.ts';

const inMs = (seconds: number) => Math.round(seconds * 1000);

const given = (clock: SideClock, seconds = 0): SideClock =>
  seconds === 0 ? clock : { ...clock, leftMs: Math.max(0, clock.leftMs + inMs(seconds)), isOut: undefined };

/** A new setting starts its countdown afresh. */
function changed(
  reading: ClockReading,
  { add = {}, remove = [], reason: _, ...set }: ClockChange,
  state: GameState,
): ClockReading {
  const settings: ClockSettings = { ...Object.fromEntries(remove.map((name) => [name, undefined])), ...set };
  const { sideSeconds } = settings;
  const fresh = (side: string) => ({ side, leftMs: inMs(sideSeconds ?? 0), isRunning: false });
  const sides = 'sideSeconds' in settings ? sideSeconds && sideIdsOf(state.board).map(fresh) : reading.sides;
  const added = new Map(Object.entries(add));
  return {
    ...reading,
    ...settings,
    sides: sides ? sides.map((clock) => given(clock, added.get(clock.side))) : undefined,
    answer: 'answerSeconds' in settings ? undefined : reading.answer,
    timeCalled: 'endsAt' in settings ? undefined : reading.timeCalled,
  };
}

function timedOut(reading: ClockReading, { expired, sides = [] }: GameEvent<'timeout'>['payload']): ClockReading {
  if (expired === 'endsAt') return { ...reading, timeCalled: true };
  if (expired === 'answerSeconds') return { ...reading, answer: undefined };
  const ended = (clock: SideClock): SideClock => (sides.includes(clock.side) ? { ...clock, isOut: true } : clock);
  return { ...reading, sides: reading.sides?.map(ended) };
}

function withIncrement(reading: ClockReading, { board: before }: GameState, { board: after }: GameState): ClockReading {
  const side = before.turn?.side;
  if (!reading.increment || side === undefined) return reading;
  const waited = new Set(before.models.filter(({ state }) => !state.activated).map(({ id }) => id));
  if (!after.models.some((model) => model.side === side && model.state.activated && waited.has(model.id)))
    return reading;
  const sides = reading.sides?.map((clock) => (clock.side === side ? given(clock, reading.increment) : clock));
  return { ...reading, sides };
}

/** What the answer's countdown is for. An offer must not start it afresh for the question that it sets aside. */
function timedQuestion({ pending }: GameState): string | undefined {
  const { need, underWay, proposed, takeback } = questionAboutAction(pending) ?? pending ?? {};
  if (!need || need.type === 'judge') return undefined;
  return canonical([need.type, need.id, underWay?.faces.length, underWay?.made, proposed, takeback]);
}

/** Starts the countdowns of those who are awaited, and stops the others. */
function restarted(reading: ClockReading, after: GameState, isSameQuestion: boolean): ClockReading {
  const { paused, answerSeconds, answer } = reading;
  const isRunning = !paused && after.calls.length === 0 && !after.result;
  const awaited = isRunning ? sidesOnTheClock(after) : [];
  const leftMs = (isSameQuestion ? answer?.leftMs : undefined) ?? inMs(answerSeconds ?? 0);
  return {
    ...reading,
    sides: reading.sides?.map((clock) => ({ ...clock, isRunning: !clock.isOut && awaited.includes(clock.side) })),
    answer: answerSeconds && timedQuestion(after) ? { leftMs, isRunning } : undefined,
  };
}

export const firstReading = (settings: ClockChange, state: GameState, downtime: number): ClockReading =>
  restarted(changed({ downtime }, settings, state), state, false);

/** `after` is the game as the event leaves it, but for its clock. */
export function nextReading(before: GameState, event: GameEvent, after: GameState, downtime: number): ClockReading {
  const instant = { now: Date.parse(event.at), downtime };
  let reading = runDown(before.clock ?? { downtime }, before.at, instant);
  if (event.type === 'clock') reading = changed(reading, event.payload.change, before);
  if (event.type === 'timeout') reading = timedOut(reading, event.payload);
  const goesBack = revertOf(event) !== undefined;
  if (!goesBack && event.type !== 'correction') reading = withIncrement(reading, before, after);
  return restarted(reading, after, !goesBack && timedQuestion(before) === timedQuestion(after));
}
