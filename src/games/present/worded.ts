/** Games and events as the API gives them: the record, with words beside it. */

import type { Board } from '../../engine/game.ts';
import { isChange } from '../../engine/table/patch.ts';
import { SETTLE } from '../../engine/turns/aftermath.ts';
import type { Voice } from '../../present/voice.ts';
import { wordedNeed, wordedRuling } from '../../present/worded.ts';
import type { Instant } from '../clock/reading.ts';
import { openEnvelope } from '../envelope.ts';
import { overviewOf, summaryOf } from '../overview.ts';
import type { Author, Charter, GameEvent, GameState, Ruled } from '../record.ts';
import { effectsOf } from '../state.ts';
import { headlineOf } from './headline.ts';
import { namingSides } from './side-names.ts';

function wordedPending(pending: NonNullable<GameState['pending']>, voice: Voice) {
  const { seq, need, awaiting, underWay, proposed, takeback, interrupted, askedAt = seq } = pending;
  const action = underWay?.action?.type === SETTLE.type ? undefined : underWay?.action;
  const setAside = interrupted && { seq: askedAt, need: wordedNeed(interrupted.need, voice) };
  return { seq, need: wordedNeed(need, voice), awaiting, action, result: proposed, revertTo: takeback, setAside };
}

/** Who reads an event, the key to its game's envelopes, and what has been reverted since. */
export interface Recipient {
  by: Author;
  envelopeKey: string;
  undoneBy?(seq: number): number | undefined;
}

function ownAnswersIn({ by, payload }: GameEvent, { by: reader, envelopeKey }: Recipient) {
  const { envelope } = payload as Partial<Ruled>;
  if (!envelope || by.role !== reader.role || by.side !== reader.side) return undefined;
  return Object.fromEntries(openEnvelope(envelopeKey, envelope).map(({ id, answer }) => [id, answer]));
}

/** The sender of answers that a finished action had no use for is told so. */
function rulingFor({ payload }: GameEvent, ahead: object | undefined, board?: Board | 'patch') {
  const { ruling, patch } = payload as Partial<Ruled>;
  if (ruling?.status !== 'resolved') return ruling;
  const unused = ahead ? { choices: [...(ruling.unused?.choices ?? []), ...Object.keys(ahead)] } : ruling.unused;
  return board === 'patch' ? { ...ruling, unused, patch: patch?.filter(isChange) } : { ...ruling, unused, board };
}

/** The reply to a write also passes the `board` that the event left, or asks for the patch in its place. */
export function wordedEvent(event: GameEvent, voice: Voice, recipient: Recipient, board?: Board | 'patch') {
  const { seq, payload } = event;
  const { rolls, waiting } = effectsOf(event);
  const ahead = ownAnswersIn(event, recipient);
  const ruling = rulingFor(event, ahead, board);
  const revertedBy = recipient.undoneBy?.(seq);
  const pending = waiting && wordedPending({ ...waiting, seq }, voice);
  return {
    ...event,
    text: voice.paragraph(headlineOf(event)),
    ruling: ruling && wordedRuling(ruling, voice),
    rolls: rolls?.map((roll) => ({ ...roll, seq, revertedBy })),
    pending: pending && { ...pending, action: pending.action ?? (payload as Partial<Ruled>).request?.action },
    ahead,
    revertedBy,
  };
}

export function wordedGame(charter: Charter, state: GameState, voice: Voice, instant?: Instant) {
  const { board, pending } = state;
  const overview = overviewOf(state);
  return {
    ...summaryOf(charter, overview, instant),
    board,
    pending: pending && wordedPending(pending, namingSides(voice, overview.sides)),
  };
}

export type WordedEvent = ReturnType<typeof wordedEvent>;
export type WordedGame = ReturnType<typeof wordedGame>;
