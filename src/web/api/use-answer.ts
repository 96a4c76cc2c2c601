import { useEffect, useMemo, useState } from 'preact/hooks';
import { problemOf } from './client.ts';
import type { Problem } from './types.ts';

/** Long enough to skip most of a drag or a typed word, and short enough to feel immediate. */
export const WHILE_TYPING = 70;

export interface Answer<T> {
  /** The last good answer. It stays while the next is on its way, and beside a `problem`. */
  value?: T;
  problem?: Problem;
  /** The inputs have changed since `value` and `problem` came. */
  isStale: boolean;
  retry(): void;
}

/** Asks again whenever `inputs` change, and drops an answer that a later question has overtaken. */
export function useAnswer<T>(ask: (() => Promise<T>) | undefined, inputs: unknown[], delay = 0): Answer<T> {
  const [attempt, setAttempt] = useState(0);
  const question = useMemo(() => ({ ask }), [...inputs, attempt]);
  const [last, setLast] = useState<{ question?: object; value?: T; problem?: Problem }>({});

  useEffect(() => {
    if (!ask) return setLast({ question });
    let isWanted = true;
    const timer = setTimeout(async () => {
      const outcome = await ask().then(
        (value) => ({ value }),
        (error) => ({ problem: problemOf(error) }),
      );
      if (isWanted) setLast(({ value }) => ({ question, value, ...outcome }));
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question]);

  const retry = () => setAttempt(attempt + 1);
  if (!ask) return { isStale: false, retry };
  return { value: last.value, problem: last.problem, isStale: last.question !== question, retry };
}
