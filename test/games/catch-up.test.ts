import { expect, it } from 'vitest';
import { caughtUp } from '../../src/store/catch-up.ts';
import { DiskFull, Unavailable } from '../../src/store/failures.ts';
import { OfflineGame } from './offline-game.ts';

const { state } = OfflineGame.open('dark-age');

/** It has the game's first snapshot and no later event, and fails the write. */
function catchUpFailing(failure) {
  const prisma = {
    snapshot: { findFirstOrThrow: async () => ({ state: JSON.stringify(state) }) },
    $queryRawUnsafe: async () => [],
    game: { updateMany: () => Promise.reject(failure) },
  };
  return caughtUp({ run: (query) => query(prisma) }, 'game', state);
}

it('an old game is read on a full disk, though what was rebuilt cannot be kept', async () => {
  expect(await catchUpFailing(new DiskFull('No room'))).toEqual(state);
});

it.each([new Error('The database refused a query'), new Unavailable('No answer')])(
  'any other failure to keep it is told: %s',
  (failure) => expect(catchUpFailing(failure)).rejects.toBe(failure),
);
