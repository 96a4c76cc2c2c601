import { setTimeout as sleep } from 'node:timers/promises';
import type { PrismaClient } from './generated/client.ts';

const LOOK_AGAIN_MS = 1000;

/**
 * Fails as a write would on a full disk. It spills 16 MiB, the size of a file of PostgreSQL's log, to a temporary
 * file, which takes no rights and leaves nothing behind.
 */
export const tryForRoom = (prisma: PrismaClient): Promise<unknown> =>
  prisma.$transaction([
    prisma.$executeRaw`SET LOCAL work_mem = '64kB'`,
    prisma.$queryRaw`
      WITH filler AS MATERIALIZED (SELECT repeat('x', 65536) FROM generate_series(1, 256)) SELECT count(*) FROM filler`,
  ]);

/** Remembers a full disk, and looks for room by itself: a server that is not ready is sent no writes to find out by. */
export class DiskWatch {
  isFull = false;
  readonly #isStillFull: () => Promise<boolean>;
  readonly #closing: AbortSignal;

  constructor(isStillFull: () => Promise<boolean>, closing: AbortSignal) {
    this.#isStillFull = isStillFull;
    this.#closing = closing;
  }

  noteFull(): void {
    if (this.isFull) return;
    this.isFull = true;
    this.#awaitRoom().catch(() => {});
  }

  async #awaitRoom(): Promise<void> {
    do await sleep(LOOK_AGAIN_MS, undefined, { signal: this.#closing });
    while (await this.#isStillFull());
    this.isFull = false;
  }
}
