import { useRef, useState } from 'preact/hooks';
import { problemOf } from './client.ts';
import type { Problem } from './types.ts';

export interface Command {
  /** Does the work, unless the last is still under way. It never rejects: a failure becomes `problem`. */
  run(work: () => Promise<unknown>): Promise<void>;
  isBusy: boolean;
  problem?: Problem;
  /** The very same work again, so what was drawn or keyed for it is not drawn twice. */
  retry(): void;
}

/** What a press sets off. A problem stands until the next try, or until `subject`, which it was about, changes. */
export function useCommand(subject?: unknown): Command {
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ problem: Problem; subject: unknown; work(): Promise<unknown> }>();

  async function run(work: () => Promise<unknown>) {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setFailure(undefined);
    try {
      await work();
    } catch (error) {
      setFailure({ problem: problemOf(error), subject, work });
    }
    isRunning.current = false;
    setBusy(false);
  }

  const standing = failure?.subject === subject ? failure : undefined;
  return { run, isBusy, problem: standing?.problem, retry: () => standing && run(standing.work) };
}
