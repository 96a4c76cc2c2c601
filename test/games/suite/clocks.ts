import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { ATTACK, bodyOf, refusalOf } from '../../support/games.ts';
import { until } from '../../support/umpire.ts';

export function clocks(server) {
  const typesOf = async (game) => (await game.read('/events')).items.map(({ type }) => type);

  it('records a timeout though nobody writes, and verifies', async () => {
    const game = await server.game({ clock: { sideSeconds: 0.2 } });
    await until(async () => (await game.read()).status === 'finished');
    expect(await typesOf(game)).toEqual(['created', 'timeout']);
    expect((await bodyOf(server.call('POST', '/v1/verify', await game.read('/export')), 200)).valid).toBe(true);
    expect(await server.database.run((prisma) => prisma.alarm.count({ where: { gameId: game.id } }))).toBe(0);
  });

  it('lets no late action beat the flag, even if no timekeeper has looked', async () => {
    const game = await server.game({ clock: { sideSeconds: 0.3, paused: true } });
    await bodyOf(game.judge.post('clock', { paused: false }));
    await server.sql(`DELETE FROM alarms WHERE game_id = '${game.id}'`);
    await until(async () => (await game.read()).clock.left.red === 0);
    const late = await Promise.all([1, 2, 3].map(() => refusalOf(game.red.post('actions', { action: ATTACK }))));
    expect(new Set(late)).toEqual(new Set(['409 wrong-status']));
    expect(await typesOf(game)).toEqual(['created', 'clock', 'timeout']);
  });

  it('charges nobody for time in which no server beat', async () => {
    const game = await server.game({ clock: { sideSeconds: 600 } });
    const before = (await bodyOf(game.red.post('notes', { text: 'Before' }))).payload.clock.downtime;
    await server.sql("UPDATE heartbeat SET beat_at = beat_at - interval '1 hour'");
    await sleep(450);
    const { clock } = (await bodyOf(game.red.post('notes', { text: 'After' }))).payload;
    expect(clock.downtime - before).toBeGreaterThanOrEqual(3_600_000);
    expect(clock.sides[0].leftMs).toBeGreaterThan(590_000);
    await bodyOf(game.judge.post('clock', { remove: ['sideSeconds'] }));
  });

  it("is the judge's alone to set, and shows in a terminal", async () => {
    const game = await server.game();
    expect(await refusalOf(game.red.post('clock', { sideSeconds: 90 }))).toBe('403 forbidden');
    expect(await refusalOf(game.judge.post('clock', { add: { rad: 5 } }))).toBe('422 unknown-id /add/rad');
    await bodyOf(game.judge.post('clock', { sideSeconds: 90, paused: true }));
    expect(await game.read('?format=text')).toContain('Clock: red 1:30, blue 1:30, paused.');
  });

  it('scores the game before the reply to the action that ends its last round', async () => {
    const game = await server.game({ clock: { endsAt: '2020-01-01T00:00Z' } });
    await bodyOf(game.red.post('actions', { action: { type: 'end-activation', actor: 'ann' } }));
    await bodyOf(game.blue.post('actions', { action: { type: 'end-activation', actor: 'bob' } }));
    expect((await game.read()).result).toMatchObject({ draw: true, kind: 'time' });
    expect(await typesOf(game)).toEqual(['created', 'timeout', 'action', 'action', 'result']);
  });
}
