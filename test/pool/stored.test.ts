import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { MEBIBYTE } from '../../src/games/limits.ts';
import { resolve } from '../../src/index.ts';
import { fixture } from '../games/fixture.ts';
import { serverForFile } from '../games/server.ts';
import { bearer, bodyOf, KEY, newGame, refusalOf } from '../support/games.ts';
import { BARRAGE } from '../support/heavy.ts';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { startPostgres } from '../support/postgres.ts';
import { startUmpire } from '../support/umpire.ts';
import { callerOf } from '../support/wire.ts';
import { jobsOf } from './watch.ts';

const board = { ...BARRAGE.board, turn: { round: 1, side: 'red' } };
const emptyEvents = (mebibytes) => `{"events":[${'{},'.repeat((mebibytes * MEBIBYTE) / 3)}{}]}`;

describeOnPostgres('heavy work on stored games', () => {
  const server = serverForFile(async () => {
    const { url, remove } = await startPostgres();
    return { location: { url }, remove };
  });

  it('finishes a stored action that outgrows the inline budget after its first dice, and does not stall it', async () => {
    const game = await server.game({ board });
    const { ruling, rolls, pending } = await bodyOf(game.red.post('actions', { action: BARRAGE.action }));
    const dice = { faces: rolls.map(({ face }) => face) };
    const stateless = resolve('dark-age', { board: game.created.board, action: BARRAGE.action, dice });
    expect([ruling.status, ruling.summary, pending]).toEqual(['resolved', stateless.summary, undefined]);
    expect(await jobsOf(server.app, 'decide')).toBe(1);
    expect(await bodyOf(server.call('POST', '/v1/verify', await game.read('/export')), 200)).toMatchObject({
      valid: true,
    });
  });

  it('reads a large body in the pool, and refuses it as it would a small one', async () => {
    const game = await server.game({ board });
    const post = (seat, body) => game[seat].post('actions', JSON.stringify(body).padEnd(100_000));
    expect(await refusalOf(post('red', { acton: {} }))).toBe('422 invalid-request /acton');
    expect(await refusalOf(post('spectator', { acton: {} }))).toBe('403 forbidden');
    const { body } = await post('red', { action: { ...BARRAGE.action, target: 'gunner' } });
    expect([body.code, body.violations.length > 0]).toEqual(['illegal', true]);
    const created = server.call('POST', '/v1/dark-age/games', JSON.stringify({ board }).padEnd(100_000), bearer(KEY));
    expect((await bodyOf(created)).board).toEqual(game.created.board);
    expect([await jobsOf(server.app, 'readBody'), await jobsOf(server.app, 'open')]).toEqual([4, 1]);
  });

  it('verifies no further than the first fault of format', async () => {
    const file = fixture('export.json');
    delete file.events[2].hash;
    const { checks, firstBadSeq } = await bodyOf(server.call('POST', '/v1/verify', file), 200);
    expect([checks.map(({ status }) => status), firstBadSeq]).toEqual([['failed', ...Array(6).fill('unchecked')], 3]);
  });

  describe('a server with a small heap', () => {
    let [umpire, genuine] = [];
    const verify = async (body) => {
      const reply = await (await fetch(`${umpire.origin}/v1/verify`, { method: 'POST', body })).json();
      return reply.code ?? (reply.valid ? 'valid' : 'invalid');
    };

    beforeAll(async () => {
      umpire = await startUmpire({
        DATABASE_URL: server.location.url,
        UMPIRE_API_KEYS: `club=${KEY}`,
        UMPIRE_RATE_LIMIT: '0',
        NODE_OPTIONS: '--max-old-space-size=256',
      });
      await umpire.ready();
      genuine = JSON.stringify(await (await newGame(callerOf(umpire.origin))).read('/export'));
    });
    afterAll(() => umpire?.stop());

    it('answers eight files of a million empty events at once', async () => {
      const verdicts = await Promise.all(Array(8).fill(emptyEvents(3.9)).map(verify));
      expect(verdicts).toEqual(Array(8).fill('invalid'));
    });

    it.each([
      ['empty events', () => emptyEvents(24)],
      // Its list is made in one step, which a thread does not survive, and nor does its process.
      ['zeros', () => `{"events":[${'0,'.repeat(40_000_000)}0]}`],
    ])('refuses more %s than its memory holds, and goes on', async (_what, file) => {
      expect([await verify(file()), await verify(genuine)]).toEqual(['too-complex', 'valid']);
    });

    it('verifies a large export while two uploads have sent one byte and stalled', async () => {
      for (let upload = 0; upload < 2; upload++) {
        const socket = connect(Number(new URL(umpire.origin).port), '127.0.0.1');
        onTestFinished(() => void socket.destroy());
        socket.write(
          `POST /v1/verify HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: ${90 * MEBIBYTE}\r\n\r\n{`,
        );
        await once(socket, 'data');
      }
      expect(await verify(genuine.padEnd(5 * MEBIBYTE))).toBe('valid');
    });
  });
});
