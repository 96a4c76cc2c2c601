/** An edit reaches the table only once the API has passed the board that it makes. */
import { useRef, useState } from 'preact/hooks';
import { problemOf } from '../api/client.ts';
import type { Board, Schemas } from '../api/types.ts';
import { detailOf } from '../controls/faults.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import type { Position } from '../table/position.ts';
import { useWords } from '../words/language.ts';

export type Path = readonly (string | number)[];

export const pointerOf = (path: Path): string => ['/board', ...path].join('/');

const childOf = (parent: unknown, key: string | number): unknown =>
  typeof parent === 'object' && parent !== null ? Reflect.get(parent, key) : undefined;

export const valueAt = (root: unknown, path: Path): unknown => path.reduce(childOf, root);

/** A copy with `value` at `path`. `undefined` removes what is there. */
export function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue(childOf(root, key), rest, value);
  if (typeof key === 'string') return Object.assign({}, root, { [key]: child });
  return (Array.isArray(root) ? root : []).toSpliced(key, 1, ...(child === undefined ? [] : [child]));
}

export function useEditing(position: Position, commit: (board: Board, gesture: string) => void) {
  const words = useWords();
  const api = useRulings(position.ruleset);
  const [faults, setFaults] = useState<Schemas['FieldError'][]>();
  // Edits queue, so that each builds on the one before however slow the network is.
  const queue = useRef(Promise.resolve());
  const latest = useRef({ board: position.board, commit });
  latest.current = { board: position.board, commit };

  /** The board was sound before, so whatever the API now refuses is the fault of the field at `path`. */
  function propose(path: Path, edit: (board: Board) => unknown) {
    const pointer = pointerOf(path);
    queue.current = queue.current.then(async () => {
      try {
        const board = await api.validate(edit(latest.current.board));
        latest.current.board = board;
        latest.current.commit(board, pointer);
        setFaults(undefined);
      } catch (error) {
        const problem = problemOf(error);
        const own = problem.errors?.find((fault) => fault.pointer === pointer);
        setFaults([own ?? { pointer, detail: detailOf(problem, words) }]);
      }
    });
  }

  const set = (path: Path, value: unknown) => propose(path, (board) => withValue(board, path, value));
  return { board: position.board, faults, propose, set };
}

export type Editing = ReturnType<typeof useEditing>;
