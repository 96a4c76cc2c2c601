/** Warnings go beside a reply and never into a ruling, so no stored game holds one. */
import type { Setup } from '../engine/game.ts';
import { type Warning, warningsAbout } from '../engine/judging/warnings.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Language } from '../engine/sentences/phrase.ts';
import { labels } from './sentences/labels.ts';
import { page, wrap } from './text/layout.ts';
import { voiceOf } from './voice.ts';
import type { Worded } from './worded.ts';

export type Warned<Reply = object> = Reply & { warnings?: Worded<Warning>[] };

/** The reply, with `warnings` if the board has earned any. */
export function warned<R extends object>(reply: R, ruleset: Ruleset, board: Setup, language: Language): Warned<R> {
  const warnings = warningsAbout(ruleset, board);
  if (warnings.length === 0) return reply;
  const { sentence } = voiceOf(ruleset, language);
  return { ...reply, warnings: warnings.map(({ phrase, ...where }) => ({ ...where, text: sentence(phrase) })) };
}

export const warningSentences = ({ warnings = [] }: Warned, language: Language): string[] =>
  warnings.map(({ text }) => labels[language].warning(text));

/** A reply's text, followed by its warnings. */
export const withWarnings = (text: string, reply: Warned, language: Language): string =>
  reply.warnings ? `${text}\n${page(warningSentences(reply, language).flatMap((sentence) => wrap(sentence)))}` : text;
