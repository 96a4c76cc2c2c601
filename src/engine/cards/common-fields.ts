/** What the cards of every game have in common. */
import type { Definition } from '../abilities/language/definition.ts';
import { nameKey } from '../abilities/reading/printed.ts';
import { LIMITS } from '../schemas/limits.ts';
import { type Phrase, speaker } from '../sentences/phrase.ts';
import { Cells, given, itemsOf, oneLine } from './cells.ts';
import type { Columns } from './columns.ts';
import { KIND, type PrintedCard } from './printed-card.ts';
import { say } from './sentences.ts';

/** Each once, in any letter case. */
export const distinctWords = (words: readonly string[]): string[] =>
  [...new Map(words.toReversed().map((word) => [nameKey(word), word])).values()].reverse();

export function commonFields(columns: Columns, card: PrintedCard) {
  const cells = new Cells(columns, card.stats);
  const rows = card.parts.flatMap(({ profiles }) => profiles).filter(({ kind }) => kind === KIND.row);
  const listed = [card.stats, ...rows].flatMap((profile) => itemsOf(new Cells(columns, profile).text('keywords')));
  const keywords = [...card.keywords, ...listed].map((word) => oneLine(word, LIMITS.idLength)).filter(Boolean);
  return given({
    name: oneLine(card.name),
    cost: card.cost ?? cells.number('cost'),
    base: cells.number('base'),
    keywords: distinctWords(keywords),
  });
}

/** An id made from a name, and numbered if it is taken. */
export function freeId(name: string, taken: Set<string>): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\d]+/gu) ?? ['part'];
  const stem = oneLine(words.join('-'), LIMITS.abilityId - 8).replace(/-?…$/, '');
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  taken.add(id);
  return id;
}

const [english, russian] = [speaker('en'), speaker('ru')];

/** Stands on a model for something that was not applied, so that its rulings go on saying so. */
export function reportOf(name: string, why: Phrase): Definition {
  const [en, ru] = [english, russian].map((speak) => oneLine(`${speak(why)}.`, LIMITS.leftOutLength)) as [
    string,
    string,
  ];
  return { id: `no-${freeId(name, new Set())}`, name: oneLine(name) || '?', leftOut: [{ en, ru }] };
}

/** For the values of a stat line or weapon that have no meaning in the game. */
export const unknownCellReports = ({ unknown }: Pick<Cells<string>, 'unknown'>): Definition[] =>
  unknown.map(([heading, value]) => reportOf(heading, say.unknownCell(oneLine(value, 80))));
