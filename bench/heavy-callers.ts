import { EIGHT_BLASTS } from '../test/support/heavy.ts';
import { send } from './stored-client.ts';

/** Their keys. One caller may not have every worker, and by default there are four at most. */
export const HEAVY_CALLERS = ['first', 'second', 'third', 'fourth'].map((name) => `the-${name}-heavy-caller`);

/** Uses up all the work that one request may take. */
export async function askHeavily(origin: string, key: string): Promise<void> {
  await send(`${origin}/v1/dark-age/odds`, key, EIGHT_BLASTS).catch((error) => {
    // Any other refusal would have spared the server the work.
    if (!error.message.includes('too-complex')) throw error;
  });
}
