/** The fields that name something on the board are picked, not typed, and new things start where they can be seen. */
import type { Board } from '../api/types.ts';
import { middleOf, nameOf, sidesOf, sizeOf } from '../board/things.ts';
import type { Option } from '../controls/choices.tsx';
import { type Fields, itemsOf, valueAt } from './values.ts';

const NAME_A_SIDE = ['side', 'winner', 'ended', 'scores'];
const NAME_A_MODEL = ['target', 'nextTargets', 'active', 'carrier', 'giver', 'charged', 'fixed'];

const optionsOf = (things: unknown[]): Option[] =>
  (things as { id: string; name?: string }[]).map((thing) => [thing.id, nameOf(thing)]);

/** `root` is what the form edits. */
export function choicesFor(field: string, board: Board, root: unknown): Option[] | undefined {
  if (NAME_A_SIDE.includes(field)) return optionsOf(sidesOf(board));
  if (NAME_A_MODEL.includes(field)) return optionsOf(board.models);
  return field === 'used' ? optionsOf(itemsOf(valueAt(root, ['weapons']))) : undefined;
}

const ZONE_DEPTH = 6;

export function starterFor(field: string, board: Board): Fields | undefined {
  const { x, y } = middleOf(board);
  if (field === 'turn') return { round: 0 };
  if (field === 'objectives' || field === 'markers') return { x, y };
  if (field !== 'zones') return undefined;
  return { shape: { type: 'rect', x, y: ZONE_DEPTH / 2, width: sizeOf(board).width, depth: ZONE_DEPTH } };
}
