/** Gives one recorded event to the command that made it, and compares what comes out. */

import type { Phrase } from '../../engine/sentences/phrase.ts';
import { verbatim } from '../../engine/sentences/phrase.ts';
import { inEach, joined, type Translated } from '../../input/wording.ts';
import { costsLeftAfter } from '../ending.ts';
import { outdatedAction } from '../next-event.ts';
import { answersOffer } from '../offers.ts';
import type { GameEvent, GameState, Ruled } from '../record.ts';
import { Refusal } from '../refusal.ts';
import { tell } from '../sentences/tell.ts';
import { stateAfter } from '../state.ts';
import { decideAgain, type Earlier, isDecided } from './decide-again.ts';
import { type Difference, differenceBetween } from './difference.ts';
import { dieFacts, factsOf } from './facts.ts';
import { faultInTimes } from './times.ts';

const MOST_SHOWN = 200;

/** Where an action outgrows its work limit differs between releases. It must have drawn the right dice, and done no more. */
function differenceInStall(recorded: Partial<Ruled>, replayed: Partial<Ruled>): Difference | undefined {
  const { rolls = [], patch, result, waiting } = recorded;
  const drawn = replayed.rolls?.slice(0, Math.max(1, rolls.length)).map(dieFacts);
  return differenceBetween(
    { rolls: rolls.map(dieFacts), patch, result, proposed: waiting?.proposed },
    { rolls: drawn },
  );
}

/** A revert or a declined offer may bring back a stall that is in the record already. */
const isNewStall = (event: GameEvent, before: GameState) =>
  (event.payload as Partial<Ruled>).ruling?.need?.type === 'judge' &&
  event.type !== 'correction' &&
  !answersOffer(before, event);

function differenceIn(event: GameEvent, after: GameState, earlier: Earlier): Difference | undefined {
  const { ruleset, state } = earlier;
  if (event.type === 'cancellation') {
    const { begunUnder } = event.payload;
    return differenceBetween({ begunUnder, waiting: after.pending }, { begunUnder: outdatedAction(ruleset, state) });
  }
  const { costsLeft } = event.payload;
  const inCosts = costsLeft && differenceBetween({ costsLeft }, { costsLeft: costsLeftAfter(ruleset, state, after) });
  if (inCosts || !isDecided(event)) return inCosts;
  const replayed = decideAgain(event, earlier);
  const recorded = event.payload as Partial<Ruled>;
  if (isNewStall(event, state))
    return differenceInStall(recorded, replayed) ?? differenceBetween(after.pending?.need.type, 'judge');
  const twin = { ...event, payload: { ...replayed, rulesetVersion: ruleset.version } } as GameEvent;
  const twinAfter = stateAfter(state, twin);
  return differenceBetween(
    { ...factsOf(event, after), board: after.board },
    { ...factsOf(twin, twinAfter), board: twinAfter.board },
  );
}

const shown = (value: unknown) => (JSON.stringify(value) ?? '—').slice(0, MOST_SHOWN);

function causeOf(error: unknown): Translated {
  const broken = error instanceof Refusal ? error.violations.map(({ rule }) => rule) : [];
  if (broken.length > 0) return joined(broken.join(', '));
  const { message, wording = joined(message) } = error as Error & { wording?: Translated };
  return inEach((language) => wording[language].slice(0, MOST_SHOWN));
}

/** What is wrong with an event, if anything. */
export function faultInReplay(event: GameEvent, after: GameState, earlier: Earlier): Phrase | undefined {
  const { seq, by } = event;
  if ((by.role === 'side') !== (by.side !== undefined)) return tell.rulingBroken(seq);
  try {
    const untimely = faultInTimes(earlier.ruleset, event, earlier.state, after);
    if (untimely) return untimely;
    const { pointer, recorded, replayed } = differenceIn(event, after, earlier) ?? {};
    return pointer === undefined
      ? undefined
      : tell.rulingDiffers(seq, shown(pointer), shown(recorded), shown(replayed));
  } catch (error) {
    return tell.replayRefused(seq, verbatim(causeOf(error)));
  }
}
