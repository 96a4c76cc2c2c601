import { expect, it } from 'vitest';
import { rulesets } from '../../../src/rulesets/index.ts';
import { AWKWARD_NAMES, keyedBy } from '../../support/awkward-names.ts';
import { BOARDS, bearer, bodyOf, KEY } from '../../support/games.ts';

export function callersText(server) {
  it('tells of a side by its name, and keeps its id in the record', async () => {
    const sides = [
      { id: 'red', name: 'Anna' },
      { id: 'blue', name: 'Boris' },
    ];
    const game = await server.game({ board: { ...BOARDS['dark-age'], sides } });
    const call = await bodyOf(game.red.post('notes', { kind: 'judge-call', text: 'blue' }));
    expect(call).toMatchObject({ text: 'Anna calls a judge: "blue".', by: { side: 'red' } });
    await bodyOf(game.red.post('result', { winner: 'red', scores: { blue: 1, red: 2 }, reason: 'Time' }));
    expect((await game.read()).pending.need.text).toMatch(
      /^Boris, or the judge, must agree to the result: Anna wins, Anna 2 : Boris 1/,
    );
    expect((await game.read('/events')).items[1].text).toBe(call.text);
  });

  it.each(rulesets)(
    'a game of $name keeps names such as toString and __proto__ through play, corrections, its result and its export',
    async ({ id }) => {
      const [red, blue, ann, bob] = ['__proto__', 'toString', 'constructor', 'toJSON'];
      const names = { red, blue, ann, bob, rifle: 'valueOf' };
      const board = JSON.parse(
        JSON.stringify(BOARDS[id]).replace(/\b(red|blue|ann|bob|rifle)\b/g, (was) => names[was]),
      );
      const meta = keyedBy(AWKWARD_NAMES, keyedBy(AWKWARD_NAMES.slice(0, 3), 1));
      const body = { board: { ...board, meta }, meta, ref: 'toString', diceMode: 'table' };
      const created = await bodyOf(server.call('POST', `/v1/${id}/games`, body, bearer(KEY)));
      expect(Object.keys(created.tokens.sides)).toEqual([red, blue]);
      const path = `/v1/${id}/games/${created.id}`;
      const write = (rest, sent) => bodyOf(server.call('POST', `${path}/${rest}`, sent, bearer(KEY)));
      const read = (rest) => bodyOf(server.call('GET', path + rest, undefined, bearer(KEY)), 200);

      await write('corrections', { reason: 'x', patch: [{ op: 'add', path: '/models/0/state/counters', value: {} }] });
      for (const name of AWKWARD_NAMES) {
        const patch = [{ op: 'add', path: `/models/0/state/counters/${name}`, value: 1 }];
        await write('corrections', { reason: name, patch });
        await write('rolls', { die: 6, label: name });
        await write('tokens', { role: 'side', side: red, label: name });
      }
      let { pending } = await write('actions', { action: { type: 'attack', actor: ann, target: bob } });
      while (pending) {
        const { type, id: choice, count, default: usual } = pending.need;
        const answer = type === 'roll' ? { faces: Array(count).fill(5) } : { choices: { [choice]: usual } };
        ({ pending } = await write('answers', { to: pending.seq, ...answer }));
      }
      const scores = keyedBy([red, blue], 3);
      await write('result', { winner: red, scores, reason: 'x' });
      await write('seal', {});

      const game = await read('');
      expect(Object.keys(game.board.models[0].state.counters)).toEqual(expect.arrayContaining(AWKWARD_NAMES));
      expect(JSON.stringify([game.meta, game.board.meta, game.result.scores])).toBe(
        JSON.stringify([meta, meta, scores]),
      );
      expect(JSON.stringify((await read(`?atSeq=${game.seq - 1}`)).board)).toBe(JSON.stringify(game.board));
      for (const rest of ['', '/events', '/rolls', '/rolls/stats']) {
        expect(await read(`${rest}?format=text`)).not.toMatch(/native code|\[object|undefined/);
      }
      expect((await read(`/rolls?side=${red}`)).items).not.toHaveLength(0);
      expect(await bodyOf(server.call('POST', '/v1/verify', await read('/export')), 200)).toMatchObject({
        valid: true,
      });
    },
  );

  it('direction controls are spelled out in text and CSV, and kept in JSON', async () => {
    const game = await server.game({ ref: 'a\u202eb' });
    await bodyOf(game.red.post('rolls', { die: 6, label: 'a\u202eb\u200f' }));
    for (const rest of ['?format=text', '/events?format=text', '/rolls?format=text', '/rolls?format=csv']) {
      const text = await game.read(rest);
      expect(text).toContain('a\\u202eb');
      expect(text).not.toMatch(/\p{Bidi_Control}/u);
    }
    expect((await game.read('/rolls')).items[0].label).toBe('a\u202eb\u200f');
  });

  it('the log spells out control characters, and stays JSON', () => {
    server.app.log.warn({ failure: 'a\u009b2J\u202e' }, 'b\u0085');
    expect(server.log.at(-1)).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(server.log.at(-1))).toMatchObject({ failure: 'a\u009b2J\u202e', msg: 'b\u0085' });
  });
}
