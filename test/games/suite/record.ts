import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import jsonPatch from 'fast-json-patch';
import { expect, it, vi } from 'vitest';
import { rulesets } from '../../../src/rulesets/index.ts';
import { ATTACK, BOARDS, bodyOf, refusalOf, trooper } from '../../support/games.ts';

export function record(server) {
  it('chains events by the SHA-256 of their RFC 8785 form, from one that holds the commitment', async () => {
    const game = await server.game({ ref: 'стол 7' });
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    const { items } = await game.read('/events');
    const { id, board, diceMode, ref, commitment } = game.created;
    expect(items[0].payload).toMatchObject({ id, board, diceMode, ref, commitment });
    expect(items.map(({ prev }) => prev)).toEqual(['0'.repeat(64), items[0].hash]);
    for (const { seq, type, at, by, payload, prev, hash } of items) {
      expect(createHash('sha256').update(canonicalize({ seq, type, at, by, payload, prev })).digest('hex')).toBe(hash);
      expect(payload.rulesetVersion).toBe(rulesets[0].version);
    }
  });

  it('stores a patch and phrases in an event: no board and no sentence', async () => {
    const crowd = Array.from({ length: 20 }, (_, at) => trooper(`bystander-${at}`, 'blue', 2 + 2 * at, { y: 40 }));
    const game = await server.game({
      board: { ...BOARDS['dark-age'], models: [...BOARDS['dark-age'].models, ...crowd] },
    });
    const { payload, ruling } = await bodyOf(game.red.post('actions', { action: ATTACK }));
    expect(JSON.stringify(payload)).not.toMatch(/bystander|"text"|"board"/);
    expect(jsonPatch.applyPatch(game.created.board, payload.patch, true).newDocument).toEqual(ruling.board);
  });

  it.each(['events', 'rolls'])('has the database itself refuse to rewrite %s', async (table) => {
    for (const statement of [`UPDATE ${table} SET seq = seq`, `DELETE FROM ${table}`, `TRUNCATE ${table}`]) {
      await expect(server.sql(statement)).rejects.toThrow(`${table} is append-only`);
    }
  });

  it('reads a blank query parameter as not given', async () => {
    const game = await server.game();
    expect(await game.read('/events?after=&cursor=&limit=')).toEqual(await game.read('/events'));
  });

  it('issues no token on a stale If-Match', async () => {
    const game = await server.game();
    const issue = async (seq) =>
      (await game.judge.post('tokens', { role: 'spectator' }, { 'if-match': `"${seq}"` })).status;
    expect([await issue(7), await issue(1)]).toEqual([412, 201]);
  });

  it('quotes CSV text that a spreadsheet might split', async () => {
    const game = await server.game();
    await bodyOf(game.red.post('rolls', { die: 6, faces: [2], label: 'x;=1+1' }));
    expect(await game.read('/rolls?format=csv')).toContain(',"x;=1+1"\r\n');
  });

  it('stores all of a write or none of it', async () => {
    const game = await server.game();
    const attack = () => game.red.post('actions', { action: ATTACK }, { 'idempotency-key': 'k' });
    await server.sql(`ALTER TABLE rolls ADD CONSTRAINT broken CHECK (game_id <> '${game.id}')`);
    expect(await refusalOf(attack())).toBe('500 internal');
    await server.sql('ALTER TABLE rolls DROP CONSTRAINT broken');
    expect(await game.read()).toMatchObject({ seq: 1, board: game.created.board });
    expect((await bodyOf(attack())).seq).toBe(2);
  });

  it('reads a game without running a rule', async () => {
    const game = await server.game();
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    const plan = vi.spyOn(rulesets[0].actions, 'plan');
    for (const rest of ['', '?atSeq=1', '/events', '/export']) await game.read(rest);
    expect(plan).not.toHaveBeenCalled();
    plan.mockRestore();
  });

  it('does no more work for a write, or for a look back, late in a game than early', async () => {
    const game = await server.game();
    const moveTo = (y) =>
      game.judge.post('corrections', { reason: 'Step', patch: [{ op: 'replace', path: '/models/0/y', value: y }] });
    const run = vi.spyOn(server.database, 'run');
    // The timekeeper looks for alarms whenever it likes.
    const isOwn = ([query]) => !/alarm/.test(String(query));
    const costOf = async (send) => {
      run.mockClear();
      await bodyOf(send());
      const answers = await Promise.all(
        run.mock.results.filter((_, at) => isOwn(run.mock.calls[at])).map(({ value }) => value),
      );
      return { queries: answers.length, rows: answers.flat().length };
    };
    const costs = async (seq) => [
      await costOf(() => moveTo(5)),
      await costOf(() => game.judge.post('corrections', { reason: 'Back', revertTo: seq })),
    ];
    const advanceTo = async (last) => {
      for (let seq = (await game.read()).seq + 1; seq <= last; seq++) await bodyOf(moveTo(1 + seq / 4));
    };
    await advanceTo(10);
    const early = await costs(10);
    await advanceTo(110);
    expect(await costs(110)).toEqual(early);
    run.mockRestore();

    for (const seq of [50, 51, 52, 101]) expect((await game.read(`?atSeq=${seq}`)).board.models[0].y).toBe(1 + seq / 4);
    const { items, next } = await game.read('/events?after=5');
    const rest = await game.read(`/events?after=5&cursor=${next}`);
    expect([items[0].seq, items.length, rest.items[0].seq, rest.items.length, rest.next]).toEqual([
      6,
      100,
      106,
      7,
      undefined,
    ]);
    expect(await refusalOf(game.red.get('?atSeq=113'))).toBe('422 invalid-request /atSeq');
  });
}
