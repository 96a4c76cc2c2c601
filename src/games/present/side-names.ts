/** The record knows a side by its id, which never changes. Its readers know it by its name. */
import { isPhrase, type Named, nameOf, type Phrase } from '../../engine/sentences/phrase.ts';
import type { Voice } from '../../present/voice.ts';

/** The sentences whose first argument is a side, or several. */
const ABOUT_SIDES = /^(game\.(side|wins|mustAgree|submitsForce)|clock\.(outOfTime|noAnswer|gives|takes))$/;

/** What `tallyOf` wrote, by name and in the board's order. */
function namedTally(tally: string, sides: readonly Named[]): string {
  const entries = tally.split(' : ');
  const told = sides.flatMap((side) =>
    entries
      .filter((entry) => entry.slice(0, entry.lastIndexOf(' ')) === side.id)
      .map((entry) => nameOf(side) + entry.slice(side.id.length)),
  );
  return told.length === entries.length ? told.join(' : ') : tally;
}

export function namingSides(voice: Voice, sides: readonly Named[]): Voice {
  if (sides.every(({ name }) => name === undefined)) return voice;
  const names = new Map<unknown, string>(sides.map((side) => [side.id, nameOf(side)]));
  const named = (arg: unknown, isSide: boolean): unknown => {
    if (Array.isArray(arg)) return arg.map((each) => named(each, isSide));
    return isPhrase(arg) ? retold(arg) : ((isSide ? names.get(arg) : undefined) ?? arg);
  };
  const retold = ({ key, args }: Phrase): Phrase => ({
    key,
    args: args.map((arg, index) =>
      key === 'game.result' && index === 1
        ? namedTally(`${arg}`, sides)
        : named(arg, index === 0 && ABOUT_SIDES.test(key)),
    ),
  });
  return {
    language: voice.language,
    words: (phrase) => voice.words(retold(phrase)),
    sentence: (phrase) => voice.sentence(retold(phrase)),
    paragraph: (phrases) => voice.paragraph(phrases.map(retold)),
  };
}
