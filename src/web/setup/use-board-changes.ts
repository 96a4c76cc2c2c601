/** The two ways by which a change reaches the table. Both lead through the API, so no board that it refuses does. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isTransient, overtaken } from '../api/client.ts';
import type { Board, Problem } from '../api/types.ts';
import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import type { Drag } from '../board/gestures.ts';
import { useRulings } from '../ruling/ruleset.tsx';
import { dragged } from './changes.ts';

export type OnChange = (board: Board, gesture?: string) => void;

/** Rejects with the API's refusal. */
export type Commit = (change: (board: Board) => unknown) => Promise<void>;

export function useCommit(ruleset: string, board: Board, onChange: OnChange): Commit {
  const api = useRulings(ruleset);
  const latest = useRef<{ board: Board; onChange: OnChange }>();
  latest.current = { board, onChange };
  useEffect(() => () => (latest.current = undefined), []);

  return async function commit(change) {
    const before = latest.current?.board ?? board;
    const accepted = await api.validate(change(before));
    // The players have gone on to play, and the board is no longer this screen's to change.
    if (!latest.current) throw overtaken();
    // A drag or an Undo that came meanwhile must not be lost.
    if (latest.current.board !== before) return commit(change);
    latest.current.onChange(accepted);
  };
}

const NO_MOVES: Drag[] = [];

/** A drag shows at once, and counts when the API has passed it. One that is refused springs back. */
export function useDragging(ruleset: string, board: Board, onChange: OnChange) {
  const api = useRulings(ruleset);
  const [moves, setMoves] = useState(NO_MOVES);
  const [refusal, setRefusal] = useState<{ problem: Problem; board: Board }>();
  const shown = useMemo(() => moves.reduce(dragged, board), [moves, board]);
  const checked = useAnswer(() => api.inspect(shown), [api, shown], WHILE_TYPING);
  const problem = checked.isStale || moves.length === 0 ? undefined : checked.problem;

  useLayoutEffect(() => {
    if (moves.length === 0 || !(checked.fresh || (problem && !isTransient(problem)))) return;
    if (problem) setRefusal({ problem, board });
    else onChange(shown, moves.at(-1)?.gesture);
    setMoves(NO_MOVES);
  }, [checked.fresh, problem, shown]);

  return {
    shown,
    warnings: checked.value?.warnings ?? [],
    refusal: refusal?.board === board ? refusal.problem : undefined,
    /** Present while a drag waits for the API. */
    pending: moves.length > 0 ? { problem, retry: checked.retry, cancel: () => setMoves(NO_MOVES) } : undefined,
    onMove: (move: Drag) => setMoves((before) => [...before.filter(({ gesture }) => gesture !== move.gesture), move]),
  };
}
