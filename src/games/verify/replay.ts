/** Plays an export again: its patches, and each event under the version of the rules that it was played by. */

import type { OptionTable } from '../../engine/rulebook/house-options.ts';
import { atVersion, hasVersion } from '../../engine/rulebook/versions.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Phrase } from '../../engine/sentences/phrase.ts';
import { canonical } from '../chain.ts';
import { exportedGame, firstExportedGame, type GameExport } from '../export.ts';
import type { Envelope, GameEvent, GameState } from '../record.ts';
import { revertOf } from '../reverts.ts';
import { tell } from '../sentences/tell.ts';
import { firstState, stateAfter } from '../state.ts';
import { timeSliced } from '../time-sliced.ts';
import { isDecided } from './decide-again.ts';
import { type Finding, failed, passed, unchecked } from './finding.ts';
import { createdPayloadOf } from './record-checks.ts';
import { faultInReplay } from './replay-event.ts';

/** Naming other rules must be no way round the replay: they must exist, never go back, and know the board's options. */
function faultInVersion(ruleset: Ruleset, event: GameEvent, last: GameEvent, { board }: GameState): Phrase | undefined {
  const { seq, payload } = event;
  const version = payload.rulesetVersion;
  if (!hasVersion(ruleset, version)) return tell.unknownRules(seq);
  const options = Object.entries(atVersion(ruleset, version).options as OptionTable);
  const hasLaterOption = options.some(([name, { isLater }]) => isLater && Object.hasOwn(board.options ?? {}, name));
  return version < last.payload.rulesetVersion || hasLaterOption ? tell.versionFalls(seq) : undefined;
}

/** It gives up, unchecked, at the `deadline` on the clock of `performance.now`. */
export async function replay(
  file: GameExport,
  rulesets: readonly Ruleset[],
  deadline: number,
): Promise<{ board: Finding; rulings: Finding }> {
  const { id, ruleset: rulesetId, diceMode, commitment, ref, meta } = createdPayloadOf(file);
  const charter = { id, ruleset: rulesetId, diceMode, commitment, ref, meta };
  const latest = rulesets.find((known) => known.id === rulesetId);
  let last = file.events[0] as GameEvent;
  let state = firstState(last as GameEvent<'created'>);
  const revertedTo = new Set(file.events.map(revertOf));
  const [states, envelopes] = [new Map<number, GameState>(), new Map<number, Envelope>()];
  let replayed = 0;
  let forged: Finding | undefined;

  const faultIn = (event: GameEvent, after: GameState): Phrase | undefined => {
    if (!latest) return tell.unknownRules(event.seq);
    const fault = faultInVersion(latest, event, last, after);
    if (fault) return fault;
    if (isDecided(event)) replayed++;
    return faultInReplay(event, after, {
      ruleset: atVersion(latest, event.payload.rulesetVersion),
      charter,
      state,
      states,
      envelopes,
    });
  };

  for await (const event of timeSliced(file.events)) {
    const { seq } = event;
    if (performance.now() > deadline) {
      return { board: unchecked(tell.tooLongUntrusted()), rulings: forged ?? unchecked(tell.tooLongUntrusted()) };
    }
    let after: GameState;
    try {
      after = stateAfter(state, event);
    } catch {
      return { board: failed(tell.patchBroken(seq), seq), rulings: forged ?? unchecked(tell.unreadable()) };
    }
    const fault = forged ? undefined : faultIn(event, after);
    if (fault) forged = failed(fault, seq);
    if (revertedTo.has(seq)) states.set(seq, after);
    if ('envelope' in event.payload && event.payload.envelope) envelopes.set(seq, event.payload.envelope);
    [last, state] = [event, after];
  }
  const isRebuilt = [exportedGame, firstExportedGame].some(
    (form) => canonical(form(charter, state)) === canonical(file.game),
  );
  return {
    board: isRebuilt ? passed(tell.boardHolds()) : failed(tell.boardBroken()),
    rulings: forged ?? passed(tell.rulingsHold(replayed)),
  };
}
