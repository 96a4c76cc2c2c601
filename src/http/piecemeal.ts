import { once } from 'node:events';
import { Readable } from 'node:stream';

/**
 * A reply whose next piece is made only when the client has taken the last. It waits for the first, so that a failure
 * there is answered like any other. A later one cuts the connection, which no HTTP client takes for the reply's end.
 */
export async function piecemeal(pieces: AsyncIterable<string>): Promise<Readable> {
  const reply = Readable.from(pieces, { objectMode: false });
  await once(reply, 'readable');
  return reply;
}
