import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { freePort } from '../support/postgres.ts';
import { newFolder, startUmpire } from '../support/umpire.ts';
import { startReceiver, WEBHOOK_SECRET } from '../support/wire.ts';
import { Round, settingsFor } from './round.ts';

const folder = newFolder();
const example = { UMPIRE_API_KEY: 'the-key-of-the-example', WEBHOOK_SECRET, WEBHOOK_PORT: await freePort() };
let receiver;
let server;

beforeAll(async () => {
  receiver = await startReceiver();
  const settings = settingsFor(receiver);
  settings.UMPIRE_API_KEYS += `,open=${example.UMPIRE_API_KEY}`;
  settings.UMPIRE_WEBHOOKS += `,open=http://127.0.0.1:${example.WEBHOOK_PORT}|${WEBHOOK_SECRET}`;
  server = await startUmpire({ ...settings, UMPIRE_DATA_DIR: folder });
  await server.ready();
});

afterAll(async () => {
  await server.stop();
  receiver.close();
  rmSync(folder, { recursive: true });
});

it('loses nothing of 32 games on the embedded database', async () => {
  const round = new Round([server.origin]);
  await round.expectNothingLost(await round.play(), () => receiver.received);
  expect(round.retries).toBe(0);
});

it('runs the example tournament, which compiles against the generated types', async () => {
  await promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'examples/tournament']);
  const env = { ...process.env, ...example, UMPIRE_URL: server.origin };
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'examples/tournament/main.ts'], {
    env,
  });
  expect(stdout.match(/^Table +\d+: .*, verified$/gm)).toHaveLength(16);
  expect(stdout).toMatch(/^Table +7 calls a judge/m);
});
