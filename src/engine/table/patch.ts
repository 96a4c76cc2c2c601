import jsonPatch from 'fast-json-patch';
import type { Board } from '../game.ts';

/** As in RFC 6902. */
export interface PatchOperation {
  op: 'add' | 'remove' | 'replace' | 'test';
  path: string;
  value?: unknown;
}

/** What a ruling's patch is made of. Its forms are apart, as JSON Patch libraries type them. */
export type BoardChange = { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

export const isChange = (operation: PatchOperation): operation is BoardChange => operation.op !== 'test';

/** It skips what the two share, and a ruling shares all that it leaves alone. */
export const patchBetween = (before: object, after: object) => jsonPatch.compare(before, after) as BoardChange[];

export type Patcher = (after: Board) => BoardChange[];

/**
 * Makes patches from a board as it was `sent`, which set-up made `ready`. That fills in every model, so what it did to
 * each is found once, and serves for every ruling that leaves the model alone.
 */
export function patcherOf(sent: { models?: unknown[] }, ready: Board): Patcher {
  const { models } = sent;
  // Its key was typed in another letter case.
  if (!models) return (after) => patchBetween(sent, after);
  const filledIn = ready.models.map((model, at) =>
    patchBetween({ models: { [at]: models[at] } }, { models: { [at]: model } }),
  );
  return (after) => {
    const patch: BoardChange[] = [];
    const partlyPatched = ready.models.map((model, at) => {
      if (after.models[at] !== model) return models[at];
      patch.push(...(filledIn[at] as BoardChange[]));
      return model;
    });
    return patch.concat(patchBetween({ ...sent, models: partlyPatched }, after));
  };
}
