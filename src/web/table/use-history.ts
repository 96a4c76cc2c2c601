import { useState } from 'preact/hooks';
import type { Position } from './position.ts';

const MOST_UNDOS = 200;

interface Entry {
  position: Position;
  /** Shared by the positions that descend from one example, link or file. */
  scene: number;
  gesture?: string;
}

/** Changes that follow one another under the same `gesture`, such as a drag, are undone together. */
export type Change = (position: Position, gesture?: string) => void;

export function useHistory() {
  const [entries, setEntries] = useState<Entry[]>([]);
  const add = (position: Position, scenesAhead: number, gesture?: string) =>
    setEntries((before) => {
      const last = before.at(-1);
      const kept = gesture !== undefined && gesture === last?.gesture ? before.slice(0, -1) : before.slice(-MOST_UNDOS);
      return [...kept, { position, scene: (last?.scene ?? 0) + scenesAhead, gesture }];
    });
  const change: Change = (position, gesture) => add(position, 0, gesture);
  return {
    ...entries.at(-1),
    change,
    startScene: (position: Position) => add(position, 1),
    undo: entries.length > 1 ? () => setEntries(entries.slice(0, -1)) : undefined,
  };
}
