/** A reply that a job has already put into words, so that a long one costs the serving thread next to nothing. */
import type { FastifyReply } from 'fastify';
import type { Language } from '../engine/sentences/phrase.ts';
import { safeText } from '../present/safe-text.ts';

/** How the caller wants its answer. */
export interface ReplyFormat {
  language: Language;
  wantsText: boolean;
}

export interface Written {
  type: string;
  body: string | Uint8Array;
}

/** Past this, encoding takes long enough to be the job's work too. */
const LONG_TEXT = 65_536;

export const written = (type: string, text: string): Written => ({
  type: `${type}; charset=utf-8`,
  body: text.length > LONG_TEXT ? new TextEncoder().encode(text) : text,
});

export const writtenAnswer = <T>({ wantsText }: ReplyFormat, json: T, asText: (json: T) => string): Written =>
  wantsText ? written('text/plain', safeText(asText(json))) : written('application/json', JSON.stringify(json));

export function sendWritten(reply: FastifyReply, { type, body }: Written): Written['body'] {
  reply.header('vary', 'Accept, Accept-Language').type(type);
  return body;
}
