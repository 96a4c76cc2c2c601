/** The record knows a side by its id, which never changes. Its readers know it by its name. */
import { isPhrase, type Named, nameOf, type Phrase } from '../../engine/sentences/phrase.ts';
import type { Voice } from '../../present/voice.ts';

/** The sentences whose first argument is a side, or several. */
const ABOUT_SIDES = /^(game\.(side|wins|mustAgree|submitsForce)|clock\.(outOfTime|noAnswer|gives|takes))$/;

export function namingSides(voice: Voice, sides: readonly Named[]): Voice {
  if (sides.every(({ name }) => name === undefined)) return voice;
  const names = new Map<unknown, string>(sides.map((side) => [side.id, nameOf(side)]));
  const named = (arg: unknown, isSide: boolean): unknown => {
    if (Array.isArray(arg)) return arg.map((each) => named(each, isSide));
    return isPhrase(arg) ? retold(arg) : ((isSide ? names.get(arg) : undefined) ?? arg);
  };
  const retold = ({ key, args }: Phrase): Phrase => ({
    key,
    args: args.map((arg, index) => named(arg, index === 0 && ABOUT_SIDES.test(key))),
  });
  return {
    language: voice.language,
    words: (phrase) => voice.words(retold(phrase)),
    sentence: (phrase) => voice.sentence(retold(phrase)),
    paragraph: (phrases) => voice.paragraph(phrases.map(retold)),
  };
}
