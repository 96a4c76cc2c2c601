/** The Table's positions, the last of which is on the screen. Only what the API has accepted is ever added. */
import { kept, useKept } from '../state/kept.ts';
import type { Position } from './position.ts';

const MOST_UNDOS = 100;

/** In characters of JSON. A browser keeps about twice this for a tab. */
const ROOM = 2_000_000;

interface Entry {
  position: Position;
  /** Shared by the positions that descend from one example, link or file. */
  scene: number;
  /** Whether the players have put work into this scene, which must not be replaced unasked. */
  isEdited: boolean;
  gesture?: string;
}

/** Changes that follow one another under the same `gesture`, such as a drag, are undone together. */
export type Change = (position: Position, gesture?: string) => void;

const STORE_AS = 'table';
const NONE: Entry[] = [];

export const isOnScreen = (position: Position): boolean => kept<Entry[]>(STORE_AS)?.at(-1)?.position === position;

export function useHistory() {
  const [entries, setEntries] = useKept(STORE_AS, NONE);
  const add = (entry: (last?: Entry) => Entry) =>
    setEntries((before) => {
      const [last, next] = [before.at(-1), entry(before.at(-1))];
      const earlier = next.gesture !== undefined && next.gesture === last?.gesture ? before.slice(0, -1) : before;
      const room = Math.min(MOST_UNDOS, Math.ceil(ROOM / JSON.stringify(next).length));
      return [...earlier.slice(-room), next];
    });

  const change: Change = (position, gesture) =>
    add((last) => {
      const isWork = position.dice !== undefined || position.board !== last?.position.board;
      return { position, gesture, scene: last?.scene ?? 0, isEdited: isWork || last.isEdited };
    });
  return {
    ...entries.at(-1),
    change,
    startScene: (position: Position, isEdited: boolean) =>
      // Not even Undo frees a scene's number, since drafts are kept under it.
      add((last) => ({ position, isEdited, scene: Math.max((last?.scene ?? 0) + 1, Date.now()) })),
    undo:
      entries.length > 1 ? () => setEntries((before) => (before.length > 1 ? before.slice(0, -1) : before)) : undefined,
  };
}
