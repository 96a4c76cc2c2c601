import pLimit, { type LimitFunction } from 'p-limit';

/** A queue in which each game has only a few places, so that the crowd at one table never fills it for the others. */
export class GameQueue {
  readonly #inTurn: LimitFunction;
  readonly #ofGameAtOnce: number;
  readonly #queues = new Map<string, { inTurn: LimitFunction; size: number }>();

  constructor({ atOnce, ofGameAtOnce }: { atOnce: number; ofGameAtOnce: number }) {
    this.#inTurn = pLimit(atOnce);
    this.#ofGameAtOnce = ofGameAtOnce;
  }

  async take<T>(gameId: string, work: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(gameId) ?? { inTurn: pLimit(this.#ofGameAtOnce), size: 0 };
    this.#queues.set(gameId, queue);
    queue.size++;
    try {
      return await queue.inTurn(() => this.#inTurn(work));
    } finally {
      if (--queue.size === 0) this.#queues.delete(gameId);
    }
  }
}
