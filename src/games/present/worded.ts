/** Games and events as the API gives them: the record, with words beside it. */
import type { Board } from '../../engine/game.ts';
import type { Phrase } from '../../engine/sentences/phrase.ts';
import { SETTLE } from '../../engine/turns/aftermath.ts';
import type { Voice } from '../../present/voice.ts';
import { wordedNeed, wordedRuling } from '../../present/worded.ts';
import { openEnvelope } from '../envelope.ts';
import { exportedGame } from '../export.ts';
import type { Author, Charter, GameEvent, GameResult, GameState, Ruled, Waiting } from '../record.ts';
import { authorPhrase, resultPhrase, tell } from '../sentences/tell.ts';
import { effectsOf } from '../state.ts';

const NOTE_PHRASES = { note: tell.notes, 'judge-call': tell.callsJudge, ruling: tell.rules };

/** A judge settles a result. A side can only concede, or be the last to accept one. */
function endingPhrase(by: Author, result: GameResult): Phrase {
  const who = authorPhrase(by);
  if (by.side === undefined) return tell.settles(who, resultPhrase(result));
  const { winner = by.side, reason, scores } = result;
  const isConceded = reason === 'concession' && winner !== by.side && !scores;
  return isConceded ? tell.concedes(who, tell.wins({ id: winner })) : tell.accepts(who, resultPhrase(result));
}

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
      const { reason, revertTo, cancel, ruling } = event.payload;
      const following = ruling?.summary.slice(1) ?? [];
      if (revertTo !== undefined) return [tell.reverts(who, revertTo, reason), ...following];
      return [cancel ? tell.cancels(who, reason) : tell.corrects(who, reason), ...following];
    }
    case 'result': {
      const { result, waiting } = event.payload;
      if (result) return [endingPhrase(event.by, result)];
      return waiting?.proposed ? [tell.proposes(who, resultPhrase(waiting.proposed))] : [];
    }
    case 'seal':
      return [tell.seals(who)];
    case 'cancellation':
      return [tell.cancelsOutdated(event.payload.begunUnder)];
  }
}

function wordedPending(seq: number, { need, awaiting, underWay, proposed }: Waiting, voice: Voice) {
  const action = underWay?.action?.type === SETTLE.type ? undefined : underWay?.action;
  return { seq, need: wordedNeed(need, voice), awaiting, action, result: proposed };
}

/** Who reads an event, and the key to its game's envelopes. */
export interface Recipient {
  by: Author;
  envelopeKey: string;
}

function ownAnswersIn({ by, payload }: GameEvent, { by: reader, envelopeKey }: Recipient) {
  const { envelope } = payload as Partial<Ruled>;
  if (!envelope || by.role !== reader.role || by.side !== reader.side) return undefined;
  return Object.fromEntries(openEnvelope(envelopeKey, envelope).map(({ id, answer }) => [id, answer]));
}

/** The sender of answers that a finished action had no use for is told so. */
function rulingFor({ payload }: GameEvent, ahead: object | undefined, board?: Board) {
  const { ruling } = payload as Partial<Ruled>;
  if (ruling?.status !== 'resolved') return ruling;
  const unused = ahead ? { choices: [...(ruling.unused?.choices ?? []), ...Object.keys(ahead)] } : ruling.unused;
  return { ...ruling, unused, board };
}

/** The reply to a write also passes the `board` that the event left. */
export function wordedEvent(event: GameEvent, voice: Voice, recipient: Recipient, board?: Board) {
  const { seq, payload } = event;
  const { rolls, waiting } = effectsOf(event);
  const ahead = ownAnswersIn(event, recipient);
  const ruling = rulingFor(event, ahead, board);
  const pending = waiting && wordedPending(seq, waiting, voice);
  return {
    ...event,
    text: voice.paragraph(headlineOf(event)),
    ruling: ruling && wordedRuling(ruling, voice),
    rolls: rolls?.map((roll) => ({ ...roll, seq })),
    pending: pending && { ...pending, action: pending.action ?? (payload as Partial<Ruled>).request?.action },
    ahead,
  };
}

export function wordedGame(charter: Charter, state: GameState, voice: Voice) {
  const { pending } = state;
  return { ...exportedGame(charter, state), pending: pending && wordedPending(pending.seq, pending, voice) };
}

export type WordedEvent = ReturnType<typeof wordedEvent>;
export type WordedGame = ReturnType<typeof wordedGame>;
