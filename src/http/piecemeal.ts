import { once } from 'node:events';
import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

/**
 * A reply whose next piece is made only when the client has taken the last. It waits for the first, so that a failure
 * there is answered like any other. A later one cuts the connection, which no HTTP client takes for the reply's end.
 */
export async function sendPiecemeal(
  reply: FastifyReply,
  pieces: AsyncIterable<string | Buffer>,
  headers: Record<string, string>,
): Promise<Readable> {
  const body = Readable.from(pieces, { objectMode: false });
  await once(body, 'readable');
  reply.headers(headers);
  return body;
}
