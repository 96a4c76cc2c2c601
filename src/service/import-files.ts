/** `umpire import`: needs no server, no database and no network. */

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Language } from '../engine/sentences/phrase.ts';
import type { CardFile } from '../import/files/file.ts';
import { type ImportedCards, importCards } from '../import/import-cards.ts';
import { coverageText, importText } from '../import/report.ts';
import { UnfitSheet } from '../import/sheet.ts';
import { InputError, quote } from '../input/input-error.ts';
import { likelyName } from '../input/nearest.ts';
import { safeText } from '../present/safe-text.ts';
import { rulesets } from '../rulesets/index.ts';
import { bytesAt, languageIn } from './arguments.ts';
import { CliError } from './cli-error.ts';

export interface ImportOptions {
  ruleset?: string;
  lang?: string;
  json?: boolean;
  counts?: boolean;
}

const rulesetCalled = (id = '') => rulesets.find((ruleset) => ruleset.id === id.toLowerCase());

/** How far the files are from those of the game that found this fault. */
function misfitOf(fault: InputError): number {
  if (fault.code === 'other-game') return Number.POSITIVE_INFINITY;
  return fault instanceof UnfitSheet ? fault.shareLacking : 0;
}

/** The fault as the game that the files are most like sees it. */
function likeliestFault(faults: readonly InputError[], language: Language): string {
  const least = Math.min(...faults.map(misfitOf));
  const nearest = faults.filter((fault) => misfitOf(fault) === least);
  const [first = '', ...others] = new Set(nearest.map(({ wording }) => wording[language]));
  if (others.length === 0 || nearest[0]?.code === 'other-game') return [first, ...others].join('. ');
  return {
    en: `The files are not plainly of any game that Umpire knows. Name the game, ${ids}, to learn what is wrong`,
    ru: `По файлам не понять, для какой они игры. Назовите её (${rulesets.map(({ id }) => id).join(' или ')}), чтобы узнать, что не так`,
  }[language];
}

/** With no game named, the one that finds cards in the files. */
async function importForAny(games: readonly Ruleset[], files: CardFile[], language: Language): Promise<ImportedCards> {
  const [empty, faults]: [ImportedCards[], InputError[]] = [[], []];
  for (const game of games) {
    try {
      const imported = await importCards(game, files, language);
      if (imported.items.length > 0) return imported;
      empty.push(imported);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
    }
  }
  if (empty.length === 1 && empty[0]) return empty[0];
  if (empty.length > 1)
    throw new CliError(`No card was found. A catalogue needs its .gst file too. Name the game, ${ids}, for a report`);
  throw new CliError(likeliestFault(faults, language));
}

const ids = rulesets.map(({ id }) => id).join(' or ');

function refuseMistypedGame(word = ''): void {
  const meant = likelyName(
    word,
    rulesets.map(({ id }) => id),
  );
  if (meant && !word.includes('.') && !existsSync(word))
    throw new CliError(`${quote(word)} is no file and no game; the nearest is ${quote(meant)}`);
}

/** The first argument may name the game. Prints the report. */
export async function importFiles(args: string[], { ruleset, lang, json, counts }: ImportOptions): Promise<void> {
  const language = languageIn(lang);
  const named = rulesetCalled(ruleset ?? args[0]);
  if (ruleset !== undefined && !named) throw new CliError(`--ruleset must be ${ids}, not ${quote(ruleset)}`);
  if (!named) refuseMistypedGame(args[0]);
  const paths = named && ruleset === undefined ? args.slice(1) : args;
  if (paths.length === 0) throw new CliError('Name the files to import. See umpire --help');
  const files = await Promise.all(
    paths.map(async (path) => ({ name: path === '-' ? undefined : basename(path), bytes: await bytesAt(path) })),
  );
  const imported = await importForAny(named ? [named] : rulesets, files, language);
  process.stdout.write(
    safeText(json ? `${JSON.stringify(imported)}\n` : (counts ? coverageText : importText)(imported, language)),
  );
}
