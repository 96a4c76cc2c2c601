/** A stream that opens again by itself whenever it breaks. */
import { isTransient, Refusal } from './client.ts';
import type { Problem } from './types.ts';

const RECONNECT_MS = 1500;
/** The server writes every few seconds, so a longer silence is a connection that died unnoticed. */
const LONGEST_SILENCE_MS = 12_000;

/** The `data` of each server-sent event, in the batches that they arrive in. */
export async function* dataOf(stream: ReadableStream<BufferSource>): AsyncGenerator<string[]> {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = `${unfinished}${chunk.value}`.split('\n');
    unfinished = lines.pop() ?? '';
    yield lines.filter((line) => line.startsWith('data:')).map((line) => line.slice('data:'.length));
  }
}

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
    const resetTimeout = () => after(LONGEST_SILENCE_MS, () => own.abort());
    let [isFirst, refusal]: [boolean, Problem?] = [true];
    resetTimeout();
    try {
      for await (const batch of open(own.signal)) {
        if (connection !== own) return;
        resetTimeout();
        onBatch(batch, isFirst);
        isFirst = false;
      }
    } catch (error) {
      if (error instanceof Refusal && !isTransient(error.problem)) refusal = error.problem;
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
