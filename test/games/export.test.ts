import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import canonicalize from 'canonicalize';
import { expect, it } from 'vitest';
import { exportGame } from '../../src/games/export.ts';
import { isSignedBy } from '../../src/games/keyring.ts';
import { exportQueueOf, openHub } from '../../src/http/hub/hub.ts';
import { BulkReader } from '../../src/store/bulk-reader.ts';
import { OfflineGame } from './offline-game.ts';

const { charter, state, keyring } = OfflineGame.open('dark-age');

/** An export of three batches of two events, and how often it asked to hold them all. */
function exportOf(eventLength) {
  const batches = [1, 3, 5].map((first) =>
    [first, first + 1].map((seq) => Buffer.from(JSON.stringify({ text: 'я'.repeat(eventLength), seq }))),
  );
  const seen = { holds: 0 };
  const readToHold = (work) => {
    seen.holds++;
    return work(batches);
  };
  return { seen, pieces: exportGame(charter, state, { read: () => batches, readToHold }, keyring) };
}

it.each([
  ['a short game is signed as it was sent', 10, 0],
  ['a long game is read again to be signed', 300_000, 1],
])('%s, with the one signature that RFC 8032 gives it', async (_title, eventLength, holds) => {
  const { seen, pieces } = exportOf(eventLength);
  const { signature, ...signed } = await json(pieces);
  expect(signed.events.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(isSignedBy(keyring.publicKey, canonicalize(signed), signature)).toBe(true);
  expect(signature).toBe(await keyring.sign(Buffer.from(canonicalize(signed))));
  expect(seen.holds).toBe(holds);
});

it('a client that has not taken every event of a long game holds no turn to sign', async () => {
  const { seen, pieces } = exportOf(300_000);
  for (let taken = 0; taken < 3; taken++) await pieces.next();
  expect(seen.holds).toBe(0);
});

it('one long game is held at a time, and games take turns', async () => {
  const reader = new BulkReader({ run: async () => [] }, exportQueueOf(openHub().calls));
  const log = [];
  const hold = (id) =>
    reader.eventsUpTo(id, 1, new AbortController().signal).readToHold(async () => {
      log.push(id);
      await sleep(5);
      log.push('done');
    });
  await Promise.all(['crowded', 'crowded', 'crowded', 'quiet'].map(hold));
  expect(log.join(' ')).toBe('crowded done quiet done crowded done crowded done');
});

it('nothing is read again for a client that has hung up', async () => {
  const reader = new BulkReader({ run: () => expect.unreachable() }, exportQueueOf(openHub().calls));
  const events = reader.eventsUpTo('game', 1, AbortSignal.abort(new Error('Hung up')));
  await expect(events.readToHold(json)).rejects.toThrow('Hung up');
});
