/** Holds a timed game's clock and timeouts against the times of its events. */

import type { Ruleset } from '../../engine/ruleset.ts';
import type { Phrase } from '../../engine/sentences/phrase.ts';
import { toActOn } from '../awaited.ts';
import { type Due, instantFor, overdue } from '../clock/alarm.ts';
import { firstReading, nextReading } from '../clock/next-reading.ts';
import { type ClockReading, instantOf } from '../clock/reading.ts';
import type { GameEvent, GameState } from '../record.ts';
import { tell } from '../sentences/tell.ts';
import { differenceBetween } from './difference.ts';

/** What the server says was due, by this event. */
function claimOf(event: GameEvent): Due | undefined {
  if (event.type === 'timeout') return event.payload.expired;
  return event.type === 'result' && event.by.role === 'server' ? 'lastRound' : undefined;
}

function firstReadingAgain(reading: ClockReading, state: GameState): ClockReading {
  const { sides: _sides, answer: _answer, timeCalled: _timeCalled, downtime, ...settings } = reading;
  return firstReading(settings, state, downtime);
}

export function faultInTimes(
  ruleset: Ruleset,
  event: GameEvent,
  before: GameState,
  after: GameState,
): Phrase | undefined {
  const { seq, at, type, payload } = event;
  const { clock } = payload;
  const unlessSame = (again?: ClockReading) => differenceBetween(clock, again) && tell.clockDiffers(seq);
  // It decides whose time runs.
  const hasMoved = type === 'created' || after.board !== before.board;
  if (clock && hasMoved && differenceBetween(after.toAct, toActOn(ruleset, after.board))) return tell.clockDiffers(seq);
  if (type === 'created') return unlessSame(clock && firstReadingAgain(clock, after));
  const claim = claimOf(event);
  if (!before.clock && type !== 'clock') return claim ? tell.timeoutEarly(seq) : unlessSame(undefined);
  if (!clock) return tell.clockDiffers(seq);

  const instant = instantOf(clock, at);
  if (differenceBetween(instant, instantFor(before, instant))) return tell.clockDiffers(seq);
  const due = type === 'cancellation' ? undefined : overdue(before, instant);
  if (due !== claim) return claim ? tell.timeoutEarly(seq) : tell.timeoutMissed(seq);
  return unlessSame(nextReading(before, event, after, clock.downtime));
}
