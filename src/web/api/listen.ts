/** A stream that opens again by itself whenever it breaks. */
import { mayPass, problemOf } from './client.ts';
import type { Problem } from './types.ts';

const RECONNECT_MS = 1500;
/** The server writes every few seconds, so a longer silence is a connection that died unnoticed. */
const LONGEST_SILENCE_MS = 12_000;

interface Listener<T> {
  open(signal: AbortSignal): AsyncIterable<T[]>;
  /** The first batch of a connection may follow a time in which nothing was heard. */
  onBatch(batch: T[], isFirst: boolean): void;
  /** With a `refusal`, trying again would not help, and is left to the caller. */
  onCut(refusal?: Problem): void;
}

export function listen<T>({ open, onBatch, onCut }: Listener<T>) {
  let connection: AbortController | undefined;
  let timer: number;
  const after = (delay: number, task: () => void) => {
    clearTimeout(timer);
    timer = setTimeout(task, delay);
  };

  function hangUp(): void {
    clearTimeout(timer);
    connection?.abort();
    connection = undefined;
  }

  async function reconnect(): Promise<void> {
    hangUp();
    const own = new AbortController();
    connection = own;
    const awaitSound = () => after(LONGEST_SILENCE_MS, () => own.abort());
    let [isFirst, refusal]: [boolean, Problem?] = [true];
    awaitSound();
    try {
      for await (const batch of open(own.signal)) {
        if (connection !== own) return;
        awaitSound();
        onBatch(batch, isFirst);
        isFirst = false;
      }
    } catch (error) {
      refusal = mayPass(problemOf(error)) ? undefined : problemOf(error);
    }
    if (connection !== own) return;
    onCut(refusal);
    if (!refusal) after(RECONNECT_MS, reconnect);
  }

  // A phone that wakes up holds a connection that may be long dead.
  const wake = () => document.hidden || reconnect();
  const listening = new AbortController();
  for (const type of ['online', 'visibilitychange']) addEventListener(type, wake, { signal: listening.signal });
  reconnect();
  return {
    reconnect,
    stop() {
      listening.abort();
      hangUp();
    },
  };
}
