/** Reads a printed ability: by our own entry for that very text, or else by its name or by the grammar. */
import { LIMITS } from '../../../engine/schemas/limits.ts';
import { readByGrammar } from './grammar/index.ts';
import { readInnate } from './innate.ts';
import { readEntry, readingFor } from './irregular/entry.ts';
import { entryFor } from './irregular/index.ts';
import { abilitiesIn, type PrintedAbility } from './profile.ts';
import { asLeftOut, type Context, type Reading, together } from './reading.ts';
import { cutTo, tidy } from './text.ts';
import { readTitle } from './title.ts';

function readKnown(printed: PrintedAbility, context: Context): Reading | undefined {
  const title = readTitle(printed.title);
  const entry = entryFor(title.name, printed.text);
  return entry ? readEntry(entry, title, context) : readInnate(printed, context);
}

/** Far beyond any card, these bound the work of reading one. */
const LONGEST_TEXT = 8000;
const MOST_TITLES = 64;

/** What one printed profile adds to a card. */
export function readAbility(printed: PrintedAbility, { titles = [], ...rest }: Context): Reading {
  const profile = { ...printed, title: cutTo(LIMITS.leftOutLength, printed.title) };
  const context = {
    ...rest,
    character: cutTo(LIMITS.nameLength, rest.character),
    titles: titles.slice(0, MOST_TITLES),
  };
  if (profile.text.length > LONGEST_TEXT) {
    const title = readTitle(profile.title);
    return readingFor(title, { leftOut: asLeftOut([tidy(cutTo(LONGEST_TEXT, profile.text)) || title.name]) });
  }
  return (
    readKnown(profile, context) ??
    together(abilitiesIn(profile).map((part) => readKnown(part, context) ?? readByGrammar(part, context)))
  );
}
