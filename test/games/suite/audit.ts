import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { rulesets } from '../../../src/rulesets/index.ts';
import { ATTACK, bodyOf, NO_MODELS, playToTheEnd, refusalOf } from '../../support/games.ts';
import { newFolder, runUmpire } from '../../support/umpire.ts';

const statusesOf = ({ checks }) => Object.fromEntries(checks.map(({ name, status }) => [name, status]));

export function audit(server) {
  const verify = (file) => bodyOf(server.call('POST', '/v1/verify', file), 200);

  async function verifyOffline(file) {
    const [{ publicKey }] = (await bodyOf(server.call('GET', '/v1/signing-keys'), 200)).items;
    const folder = newFolder();
    writeFileSync(join(folder, 'game.json'), JSON.stringify(file, null, 2));
    const { status, stdout } = await runUmpire(['verify', 'game.json', '--key', publicKey, '--json'], {}, folder).ended;
    rmSync(folder, { recursive: true });
    return { status, verdict: JSON.parse(stdout) };
  }

  const cases = rulesets.flatMap(({ id }) => ['server', 'table'].map((diceMode) => [id, diceMode]));
  it.each(cases)('exports and verifies a whole %s game with %s dice', async (ruleset, diceMode) => {
    const { examples } = rulesets.find(({ id }) => id === ruleset);
    const { models, terrain, table, sides } = examples.find(({ request }) => request.board.models.length >= 8).request
      .board;
    const game = await server.game({
      ruleset,
      diceMode,
      board: { models, terrain, table, sides, options: { rounds: 1 } },
    });
    await bodyOf(game[game.created.board.sides[0].id].post('nonces', { nonce: 'соль' }));
    await playToTheEnd(game);
    await bodyOf(game.judge.post('seal'));
    const file = await game.read('/export');
    expect(file.game).toEqual(await game.read());

    const verdict = await verify(file);
    expect([verdict.valid, ...new Set(Object.values(statusesOf(verdict)))]).toEqual([true, 'passed']);
    if (diceMode === 'server') expect(await verifyOffline(file)).toEqual({ status: 0, verdict });
  });

  it('leaves the seed and the dice unchecked until the seal', async () => {
    const game = await server.game();
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    const verdict = await verify(await game.read('/export'));
    expect(verdict.valid).toBe(true);
    expect(statusesOf(verdict)).toMatchObject({ seed: 'unchecked', dice: 'unchecked', rulings: 'passed' });
  });

  it('verifies an export larger than any other body may be', async () => {
    const game = await server.game();
    const meta = { filler: 'x'.repeat(4000) };
    const patch = Array.from({ length: 200 }, () => ({ op: 'add', path: '/meta', value: meta }));
    for (const reason of ['One', 'Two']) await bodyOf(game.judge.post('corrections', { reason, patch }));
    const file = await game.read('/export');
    expect(JSON.stringify(file).length).toBeGreaterThan(1024 * 1024);
    expect(statusesOf(await verify(file))).toMatchObject({ signature: 'passed', board: 'passed' });
    expect(statusesOf(await verify({ ...file, at: 'later' }))).toMatchObject({
      signature: 'failed',
      board: 'unchecked',
    });
  });

  it('takes no patch that would leave its export unreadable', async () => {
    const game = await server.game({ board: { ...NO_MODELS, meta: { ['k'.repeat(2000)]: 1 } } });
    const inPassing = (value) => [
      { op: 'add', path: '/meta/x', value },
      { op: 'replace', path: '/meta', value: {} },
    ];
    const correct = (body) => game.judge.post('corrections', { reason: 'Odd', ...body });
    for (const value of [JSON.parse('['.repeat(60) + ']'.repeat(60)), '\udc00']) {
      expect(await refusalOf(correct({ patch: inPassing(value) }))).toMatch(/^422 invalid-request \/patch\/0\/value/);
    }
    await bodyOf(correct({ patch: inPassing(null) }));
    await bodyOf(correct({ revertTo: 1 }));
    expect((await verify(await game.read('/export'))).valid).toBe(true);
  });

  it('answers for a damaged export, and refuses what is none', async () => {
    const file = await (await server.game()).read('/export');
    expect((await verify({ ...file, format: '1' })).valid).toBe(false);
    expect(await refusalOf(server.call('POST', '/v1/verify', { board: {} }))).toBe('422 invalid-request /events');
  });
}
