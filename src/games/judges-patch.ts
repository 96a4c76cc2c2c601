/** A judge's `move` and `copy` are stored as the `remove` and `add` that they come to, so a record's size is its true one. */

import type { Static } from 'typebox';
import type { PatchOperation } from '../engine/table/patch.ts';
import { REQUIRED } from '../input/details.ts';
import { invalidField, quote } from '../input/input-error.ts';
import type { Translated } from '../input/wording.ts';
import { GAME_LIMITS, MEBIBYTE } from './limits.ts';
import { applyOperation, notOnBoard, valueAt } from './patch.ts';
import type { PatchOperationSchema } from './schemas/requests.ts';

type SentOperation = Static<typeof PatchOperationSchema>;

function plainOperations(document: unknown, sent: SentOperation, pointer: string): PatchOperation[] {
  const { op, path, from } = sent;
  if (op !== 'move' && op !== 'copy') return [{ op, path, value: sent.value }];
  const refused = (detail: Translated) => invalidField('invalid-request', `${pointer}/from`, detail);
  if (from === undefined) throw refused(REQUIRED);
  const value = valueAt(document, from);
  if (value === undefined) throw refused(notOnBoard(from));
  const add = { op: 'add', path, value } as const;
  if (op === 'copy') return [add];
  if (path.startsWith(`${from}/`))
    throw refused({
      en: `is ${quote(from)}, which cannot move into a part of itself`,
      ru: `${quote(from)} нельзя переместить внутрь самого себя`,
    });
  return from === path ? [] : [{ op: 'remove', path: from }, add];
}

export function plainPatch(board: object, sent: readonly SentOperation[]): PatchOperation[] {
  let document: unknown = board;
  let carried = 0;
  return sent.flatMap((operation, index) => {
    const pointer = `/patch/${index}`;
    const plain = plainOperations(document, operation, pointer);
    // Each copy can double the board.
    if (operation.from !== undefined) carried += Buffer.byteLength(JSON.stringify(plain));
    if (carried > GAME_LIMITS.copiedBytes) {
      const most = GAME_LIMITS.copiedBytes / MEBIBYTE;
      throw invalidField('invalid-request', `${pointer}/from`, {
        en: `makes the patch move and copy more than ${most} MiB`,
        ru: `исправление перемещает и копирует больше ${most} МиБ; разбейте его на несколько`,
      });
    }
    document = plain.reduce((result, each) => applyOperation(result, each, pointer), document);
    return plain;
  });
}
