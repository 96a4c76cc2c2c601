import { useEffect, useMemo, useState } from 'preact/hooks';
import { isTransient, problemOf } from './client.ts';
import type { Problem } from './types.ts';

/** Long enough to skip most of a drag or a typed word, and short enough to feel immediate. */
export const WHILE_TYPING = 70;

const RETRY_MS = 4000;

export interface Answer<T> {
  /** The last good answer. It stays while the next is on its way, and beside a `problem`. */
  value?: T;
  /** The same, but only while it answers the present inputs. */
  fresh?: T;
  problem?: Problem;
  /** The inputs have changed since `value` and `problem` came. */
  isStale: boolean;
  retry(): void;
}

/** Asks again whenever `inputs` change or a failure may have passed, and drops an answer that was overtaken. */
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

  const retry = () => setAttempt((count) => count + 1);
  useEffect(() => {
    if (!last.problem || !isTransient(last.problem)) return;
    const timer = setTimeout(retry, RETRY_MS);
    addEventListener('online', retry);
    return () => {
      clearTimeout(timer);
      removeEventListener('online', retry);
    };
  }, [last]);

  if (!ask) return { isStale: false, retry };
  const { value, problem } = last;
  const isStale = last.question !== question;
  return { value, fresh: isStale || problem ? undefined : value, problem, isStale, retry };
}
