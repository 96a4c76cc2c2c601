import type { Log } from '../store/database.ts';

/** Node would print them as plain text, in the middle of the JSON lines. */
export function logWarningsOfNode(log: Log): void {
  process.removeAllListeners('warning').on('warning', ({ name, message }) => log.warn({ name }, message));
}
