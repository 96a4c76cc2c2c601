/** Games and events as the API gives them: the record, with words beside it. */
import type { Board } from '../../engine/game.ts';
import type { Phrase } from '../../engine/phrase.ts';
import { spokenNeed, spokenRuling } from '../../present/spoken.ts';
import type { Voice } from '../../present/voice.ts';
import { exportedGame } from '../export.ts';
import type { Charter, GameEvent, GameState, Waiting } from '../record.ts';
import { authorPhrase, resultPhrase, tell } from '../sentences/tell.ts';
import { effectsOf } from '../state.ts';

const NOTE_PHRASES = { note: tell.notes, 'judge-call': tell.callsJudge, ruling: tell.rules };

function headlineOf(event: GameEvent): Phrase[] {
  const who = authorPhrase(event.by);
  switch (event.type) {
    case 'created':
      return [tell.creates(who)];
    case 'action':
    case 'answer':
      return event.payload.ruling.summary;
    case 'roll': {
      const { label, rolls } = event.payload;
      const phrase = rolls[0]?.source === 'table' ? tell.recordsDice : tell.rolls;
      return [
        phrase(
          who,
          rolls[0]?.die ?? 0,
          label,
          rolls.map(({ face }) => face),
        ),
      ];
    }
    case 'nonce':
      return [tell.addsNonce(who)];
    case 'note':
      return [NOTE_PHRASES[event.payload.kind](who, event.payload.text)];
    case 'correction': {
      const { reason, revertTo, cancel } = event.payload;
      if (revertTo !== undefined) return [tell.reverts(who, revertTo, reason)];
      return [cancel ? tell.cancels(who, reason) : tell.corrects(who, reason)];
    }
    case 'result': {
      const { result, waiting } = event.payload;
      if (result) return [tell.settles(who, resultPhrase(result))];
      return waiting?.proposed ? [tell.proposes(who, resultPhrase(waiting.proposed))] : [];
    }
    case 'seal':
      return [tell.seals(who)];
    case 'cancellation':
      return [tell.cancelsOutdated(event.payload.begunUnder)];
  }
}

function spokenPending(seq: number, { need, awaiting, underWay, proposed }: Waiting, voice: Voice) {
  return { seq, need: spokenNeed(need, voice), awaiting, action: underWay?.action, result: proposed };
}

/** The reply to a write also passes the `board` that the event left. */
export function spokenEvent(event: GameEvent, voice: Voice, board?: Board) {
  const { seq, payload } = event;
  const { rolls, waiting } = effectsOf(event);
  const stored = 'ruling' in payload ? payload.ruling : undefined;
  const ruling = stored && spokenRuling(stored.status === 'resolved' ? { ...stored, board } : stored, voice);
  return {
    ...event,
    text: voice.paragraph(headlineOf(event)),
    ruling,
    rolls: rolls?.map((roll) => ({ ...roll, seq })),
    pending: waiting && spokenPending(seq, waiting, voice),
  };
}

export function spokenGame(charter: Charter, state: GameState, voice: Voice) {
  const { pending } = state;
  return { ...exportedGame(charter, state), pending: pending && spokenPending(pending.seq, pending, voice) };
}

export type SpokenEvent = ReturnType<typeof spokenEvent>;
export type SpokenGame = ReturnType<typeof spokenGame>;
