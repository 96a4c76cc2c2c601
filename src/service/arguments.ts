/** What the offline commands take in the same way. */
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { LANGUAGES, type Language } from '../engine/sentences/phrase.ts';
import { quote } from '../input/input-error.ts';
import { CliError, codeOf } from './cli-error.ts';

export function languageIn(lang = 'en'): Language {
  const language = LANGUAGES.find((known) => known === lang.toLowerCase());
  if (!language) throw new CliError(`--lang must be ${LANGUAGES.join(' or ')}, not ${quote(lang)}`);
  return language;
}

const CAUSES: Record<string, string> = {
  ENOENT: ': there is no such file',
  EISDIR: ': it is a folder, so name a file in it',
};

/** `-` is standard input. */
export const bytesAt = (path: string): Promise<Buffer> =>
  (path === '-' ? buffer(process.stdin) : readFile(path)).catch((error) => {
    const code = codeOf(error);
    throw new CliError(`Cannot read ${path} (${code})${CAUSES[code] ?? ''}`);
  });
