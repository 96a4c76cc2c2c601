/** A stat line or a weapon, typed as its card prints it. */
import { joined, type Translated } from '../../input/wording.ts';
import { type Columns, columnCalled } from '../cards/columns.ts';
import type { Parameter } from './parameters.ts';

const LONGEST_LINE = 300;
const VALUE = String.raw`\d+(?:\.\d+)?(?:\s?[xх×*/]\s?\d+)?["”″]?|[-–—]`;
const CELL = new RegExp(String.raw`[\s,;|]*([\p{L} ]*)[:=]?\s?(${VALUE})[\s,;|]*`, 'giuy');

/** What is printed, by column. A dash is left out. */
export type Line = Readonly<Partial<Record<string, string>>>;

interface Layout {
  columns: Columns;
  /** The columns that it may have, in the order of a line without headings. */
  order: readonly string[];
  example: string | Translated;
}

function readLine(text: string, { columns, order }: Layout): Line | undefined {
  const cells = [...text.slice(0, LONGEST_LINE).matchAll(CELL)];
  if (cells.length === 0 || cells.map(([whole]) => whole).join('') !== text) return undefined;
  const isBare = cells.length === order.length && cells.every(([, heading = '']) => heading.trim() === '');
  const ids = isBare ? order : cells.map(([, heading = '']) => columnCalled(columns, heading.trim()) ?? '');
  if (new Set(ids).size < ids.length || !ids.every((id) => order.includes(id))) return undefined;
  return Object.fromEntries(cells.flatMap(([, , value = ''], at) => (/\d/.test(value) ? [[ids[at], value]] : [])));
}

/** `implies` gives the other parameters that the line stands for. One that is typed as well overrules it. */
export function lineParameter(about: Translated, layout: Layout, implies: (line: Line) => Line): Parameter<Line> {
  const { columns, order, example } = layout;
  const headings = order.map((id) => columns[id]?.title ?? id).flatMap((title) => [' ', title]);
  const bare = { en: `", or all these numbers in order:`, ru: `", или все числа по порядку:` };
  return {
    about: joined(about, { en: ', as printed: "', ru: ', как на карте: "' }, example, bare, ...headings),
    kind: 'text',
    expects: joined({ en: 'a line such as "', ru: 'строку вида "' }, example, bare, ...headings),
    read: (text) => readLine(text, layout),
    implies,
  };
}

/** The plain numbers of a line under these columns. */
export const numbersOf = <Id extends string>(line: Line | undefined, ids: readonly Id[]) =>
  Object.fromEntries(
    ids.flatMap((id) => (line?.[id] === undefined ? [] : [[id, Number.parseFloat(line[id])]])),
  ) as Partial<Record<Id, number>>;
