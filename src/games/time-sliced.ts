import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 20;

/** Goes through a long list, letting the server's other requests in between. */
export async function* timeSliced<T>(items: readonly T[]): AsyncGenerator<T> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}
