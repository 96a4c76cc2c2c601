import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import type { TProperties } from 'typebox';
import { LANGUAGES, type Language } from '../engine/sentences/phrase.ts';
import { knownSpelling } from '../input/forgive.ts';
import { closed, optional, words } from '../input/vocabulary.ts';
import { safeText } from '../present/safe-text.ts';
import type { ReplyFormat } from './written.ts';

const JSON_TYPES = ['application/json', 'application/problem+json'];
const TEXT = 'text/plain';

export const presentation = {
  format: optional(
    words(['json', 'text'], '`text`, like `Accept: text/plain`, gives the reply or error as text for a terminal.'),
  ),
  lang: optional(words(LANGUAGES, 'The language of every `text` and `summary`. Overrules `Accept-Language`.')),
};

/** A closed query: a route's own parameters, with `format` and `lang`. */
export const querySchema = <P extends TProperties>(parameters: P) => closed({ ...presentation, ...parameters });

export const PlainQuery = querySchema({});

/** Reads a parameter in any letter case, since an error may be answered before the query is validated. */
function parameter(request: FastifyRequest, name: string, values: readonly string[]): string | undefined {
  const query = (request.query ?? {}) as Record<string, unknown>;
  for (const key in query) {
    const value = query[key];
    if (key.toLowerCase() === name && typeof value === 'string') return knownSpelling(value, values);
  }
  return undefined;
}

export function languageOf(request: FastifyRequest, usual: Language = 'en'): Language {
  const asked = parameter(request, 'lang', LANGUAGES);
  const accepted = () => request.headers['accept-language'] && new Negotiator(request).language([usual, ...LANGUAGES]);
  return (asked ?? (accepted() || usual)) as Language;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route answers in text unless JSON is asked for. */
    textFirst?: boolean;
  }
}

/** Any parameter of a media range but its weight. */
const MEDIA_PARAMETER = /;(?!\s*q\s*=)(?:"(?:[^"\\]|\\.)*"|[^;,"])*/gi;

/** The offered type that `Accept` likes best. We have one form of each, so parameters such as `charset` do not matter. */
export function preferredType({ headers }: FastifyRequest, offered: string[]): string | undefined {
  return new Negotiator({ headers: { accept: headers.accept?.replace(MEDIA_PARAMETER, '') } }).mediaType(offered);
}

export function wantsText(request: FastifyRequest): boolean {
  const format = parameter(request, 'format', ['json', 'text']);
  if (format) return format === 'text';
  const textFirst = request.routeOptions.config?.textFirst ?? false;
  const { accept = '*/*' } = request.headers;
  if (accept === '*/*') return textFirst;
  const preferred = preferredType(request, textFirst ? [TEXT, ...JSON_TYPES] : [...JSON_TYPES, TEXT]);
  return preferred === undefined ? textFirst : preferred === TEXT;
}

export const replyFormatOf = (request: FastifyRequest): ReplyFormat => ({
  language: languageOf(request),
  wantsText: wantsText(request),
});

/** Sends the answer as JSON, or as text where that was asked for. */
export function answer<T>(reply: FastifyReply, json: T, asText: (json: T) => string): T | string {
  reply.header('vary', 'Accept, Accept-Language');
  if (!wantsText(reply.request)) return json;
  reply.type(`${TEXT}; charset=utf-8`);
  return safeText(asText(json));
}

/** Where the caller reached this server, for commands that it will paste. An odd `Host` is not repeated. */
export function originOf({ protocol, host }: FastifyRequest): string {
  return `${protocol === 'https' ? 'https' : 'http'}://${/^[\w.:[\]-]{1,100}$/.test(host) ? host : 'localhost:3000'}`;
}
