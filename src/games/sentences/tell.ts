import type { Ruleset } from '../../engine/ruleset.ts';
import { type Catalog, type Language, type Phrase, phrasesOf, speaker } from '../../engine/sentences/phrase.ts';
import { type Voice, voiceOf } from '../../present/voice.ts';
import type { Author, GameResult } from '../record.ts';
import { en } from './en.ts';
import { ru } from './ru.ts';

const catalog: Catalog<typeof en> = { prefix: 'game', sentences: { en, ru } };

export const tell = phrasesOf(catalog);

export function resultPhrase({ winner, draw, scores = {}, reason }: GameResult): Phrase {
  const outcome = winner !== undefined ? tell.wins({ id: winner }) : draw ? tell.draw() : tell.void();
  const tally = Object.entries(scores).map(([side, score]) => `${side} ${score}`);
  // Sorted, because the order of an object's keys does not survive every JSON tool, and a replay must match.
  return tell.result(outcome, tally.sort().join(' : '), reason);
}

const speakers = { en: speaker([catalog], 'en'), ru: speaker([catalog], 'ru') };

/** A sentence that needs no ruleset. */
export const told = (phrase: Phrase, language: Language): string => `${speakers[language](phrase)}.`;

const withGameSentences = new WeakMap<Ruleset, Ruleset>();

/** Says a ruleset's phrases, and those of stored games. */
export function gameVoice(ruleset: Ruleset, language: Language): Voice {
  const extended = withGameSentences.get(ruleset) ?? { ...ruleset, catalogs: [...ruleset.catalogs, catalog] };
  withGameSentences.set(ruleset, extended);
  return voiceOf(extended, language);
}

export function authorPhrase({ role, side, label, key }: Author): Phrase {
  if (side !== undefined) return tell.side({ id: side }, label ?? '');
  return role === 'server' ? tell.server() : tell.judge(label ?? key ?? '');
}
