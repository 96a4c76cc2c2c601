/** A write turns its board into text twice, for the row and for the reply, and most of it is as the last write left it. */
import type { Board } from '../engine/game.ts';

/** No part of a board is ever changed in place. */
const known = new WeakMap<object, string>();

function partJson(part: unknown): string {
  if (typeof part !== 'object' || part === null) return JSON.stringify(part);
  const json = known.get(part) ?? JSON.stringify(part);
  known.set(part, json);
  return json;
}

/** The same text as `JSON.stringify` gives. */
export function boardJson(board: Board): string {
  const fields = Object.entries(board).filter(([, part]) => part !== undefined);
  const jsonOf = (part: unknown) => (part === board.models ? `[${board.models.map(partJson)}]` : partJson(part));
  return `{${fields.map(([name, part]) => `${JSON.stringify(name)}:${jsonOf(part)}`)}}`;
}

/** An object that has other fields too, with one whose JSON is at hand. That one comes last. */
const withField = <T extends object>(whole: T, name: keyof T & string, json: string) =>
  `${JSON.stringify({ ...whole, [name]: undefined }).slice(0, -1)},"${name}":${json}}`;

/** The JSON of an event, as the reply to its write has it. */
export function replyJson(event: { ruling?: { board?: Board } }): string {
  const { ruling } = event;
  if (!ruling?.board) return JSON.stringify(event);
  return withField(event, 'ruling', withField(ruling, 'board', boardJson(ruling.board)));
}
