import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { GameServices } from './access.ts';
import { type Follower, follow } from './follow.ts';

const HEADERS = { 'content-type': 'text/event-stream; charset=utf-8', 'x-accel-buffering': 'no', connection: 'close' };

/** The streams that this process has open. */
export class OpenStreams {
  readonly #streams = new Set<AbortController>();
  readonly #services: GameServices;
  readonly #timeoutMs: number;

  constructor(services: GameServices, clientTimeout: number) {
    this.#services = services;
    this.#timeoutMs = clientTimeout * 1000;
  }

  /** Takes over the reply, and feeds it until one end stops. */
  async serve(reply: FastifyReply, follower: Omit<Follower, 'timeoutMs' | 'tokenId'>): Promise<void> {
    const { credential, log } = reply.request;
    const { metrics } = this.#services;
    const stream = await this.#open(`${follower.watched} ${credential.id}`);
    const { raw: response } = reply.hijack();
    response
      .once('close', () => stream.abort())
      .writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS });
    if (response.destroyed) stream.abort();
    metrics.streams.inc();
    void follow(
      this.#services,
      response,
      { ...follower, tokenId: credential.tokenId, timeoutMs: this.#timeoutMs },
      stream.signal,
    )
      .catch((err) => log.error({ err }, 'a stream failed'))
      .finally(() => {
        metrics.streams.dec();
        stream.abort();
        response.end();
      });
  }

  async #open(holder: string): Promise<AbortController> {
    const stream = new AbortController();
    this.#streams.add(stream);
    stream.signal.addEventListener('abort', () => this.#streams.delete(stream));
    await this.#services.hub.holdStream(holder, stream.signal).catch((busy) => {
      stream.abort();
      throw busy;
    });
    return stream;
  }

  closeAll(): void {
    for (const stream of this.#streams) stream.abort();
  }
}
