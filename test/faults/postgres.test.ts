import { expect, it, onTestFinished } from 'vitest';
import { describeOnPostgres } from '../support/needs-postgres.ts';
import { freePort, startPostgres } from '../support/postgres.ts';
import { startUmpire, until } from '../support/umpire.ts';
import { startReceiver } from '../support/wire.ts';
import { startCutter } from './cutter.ts';
import { Round, settingsFor } from './round.ts';

describeOnPostgres('two servers on PostgreSQL', () => {
  it('lose nothing of 32 games to kill -9, a database crash and cut connections', { timeout: 300_000 }, async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const [accepted, seen] = [[], new Set()];
    const receiver = await startReceiver((attempt, response) => {
      // It refuses the first attempt at every fifth message.
      if (!seen.has(attempt.id) && seen.add(attempt.id).size % 5 === 0) response.statusCode = 500;
      else accepted.push(attempt);
      response.end();
    });
    onTestFinished(receiver.close);
    const start = async (PORT) => {
      const server = await startUmpire({ ...settingsFor(receiver), DATABASE_URL: postgres.url, PORT });
      onTestFinished(() => server.stop('SIGKILL'));
      return server;
    };
    const ports = [await freePort(), await freePort()];
    const servers = await Promise.all(ports.map(start));
    const cutters = await Promise.all(servers.map(({ origin }) => startCutter(origin, 9)));
    for (const { close } of cutters) onTestFinished(close);

    const round = new Round(cutters.map(({ origin }) => origin));
    const killServer = async (at) => {
      await servers[at].stop('SIGKILL');
      servers[at] = await start(ports[at]);
    };
    const faults = [
      () => postgres.query("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'umpire'"),
      () => postgres.stop().then(postgres.start),
      () => cutters.map(({ cutAll }) => cutAll()),
      () => killServer(0),
    ];
    const struckAt = [];
    const strike = async () => {
      for (const [at, fault] of faults.entries()) {
        await until(() => round.acknowledged.length >= 70 * (at + 1));
        struckAt.push(round.acknowledged.length);
        await fault();
      }
    };
    const [games] = await Promise.all([round.play(), strike()]);

    await round.expectNothingLost(games, () => accepted);
    expect(struckAt.at(-1)).toBeLessThan(round.acknowledged.length);
    for (const { cuts } of cutters) expect(Math.min(cuts.requests, cuts.replies)).toBeGreaterThan(0);
    for (const { output } of servers) expect(output.stderr).not.toContain('"level":50');
  });
});
