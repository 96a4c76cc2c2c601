import { expect, it } from 'vitest';
import { ATTACK, bodyOf, refusalOf, WOUND } from '../../support/games.ts';

const RED_WINS = { winner: 'red', scores: { red: 7, blue: 4 }, reason: 'Time' };

export function endings(server) {
  it("takes a side's result only with consent", async () => {
    const game = await server.game();
    await bodyOf(game.red.post('result', RED_WINS));
    expect(await game.read()).toMatchObject({
      status: 'active',
      pending: { need: { type: 'consent', side: 'blue' }, result: RED_WINS },
    });
    await bodyOf(game.blue.post('answers', { to: 2, accept: false }));
    expect(await game.read()).not.toHaveProperty('pending');
    expect(await refusalOf(game.red.post('result', RED_WINS))).toBe('409 offer-declined');
    await bodyOf(game.blue.post('result', RED_WINS));
    await bodyOf(game.red.post('answers', { to: 4, accept: true }));
    expect(await game.read()).toMatchObject({ status: 'finished', result: RED_WINS });
  });

  it('gives a ruling with every answer, even one about a result', async () => {
    const answerTo = async (accept) => {
      const game = await server.game();
      const { seq: to } = await bodyOf(game.red.post('result', { draw: true, reason: 'Time' }));
      return (await bodyOf(game.blue.post('answers', { to, accept }))).ruling;
    };
    expect(await answerTo(false)).toMatchObject({ status: 'resolved', summary: 'blue declines the result.' });
    expect(await answerTo(true)).toMatchObject({
      status: 'resolved',
      summary: 'blue settles the result: a draw (Time).',
    });
  });

  it('finishes when both sides report the same outcome and scores', async () => {
    const game = await server.game();
    const statusAfter = async (side, red, reason) => {
      await bodyOf(side.post('result', { winner: 'red', scores: { red, blue: 1 }, reason }));
      return (await game.read('')).status;
    };
    expect(await statusAfter(game.red, 9, 'Won')).toBe('active');
    expect(await statusAfter(game.blue, 3, 'Lost')).toBe('active');
    expect(await statusAfter(game.blue, 3, 'Lost, I said')).toBe('active');
    expect(await statusAfter(game.red, 3, 'Won')).toBe('finished');
  });

  it('gives a concession to the other side, and ends what is pending', async () => {
    const game = await server.game({ diceMode: 'table' });
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    await bodyOf(game.blue.post('result', { concede: true }));
    const { result, pending } = await game.read();
    expect([result, pending]).toMatchObject([{ winner: 'red', reason: 'concession', kind: 'concession' }, undefined]);
  });

  it('lets no side escape an action under way by proposing a result', async () => {
    const game = await server.game({ diceMode: 'table' });
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    await bodyOf(game.red.post('answers', { to: 2, faces: [5] }));
    await bodyOf(game.blue.post('result', { draw: true, reason: 'Shall we stop?' }));
    await bodyOf(game.blue.post('result', { void: true, reason: 'Or this?' }));
    const { pending } = await bodyOf(game.red.post('answers', { to: 5, accept: false }));
    expect(pending).toMatchObject({ seq: 6, need: { type: 'roll', side: 'blue' } });
    expect((await bodyOf(game.blue.post('answers', { to: 6, faces: [2] }))).ruling.dice.faces).toEqual([5, 2]);
  });

  it.each([
    [{ reason: 'None' }, '422 invalid-request '],
    [{ winner: 'red', draw: true, reason: 'Both' }, '422 invalid-request /draw'],
    [{ winner: 'red' }, '422 invalid-request /reason'],
    [{ winner: 'rad', scores: { blew: 1 }, reason: 'Typos' }, '422 unknown-id /winner /scores/blew'],
    [{ concede: true, scores: { red: 99 } }, '422 invalid-request /scores'],
  ])('refuses the result %j', async (body, refusal) => {
    expect(await refusalOf((await server.game()).red.post('result', body))).toBe(refusal);
  });

  it('finishes when the rules say so, and is active again after a revert', async () => {
    const game = await server.game();
    await bodyOf(game.judge.post('actions', { action: { ...WOUND, effects: [{ type: 'wound', amount: 9 }] } }));
    expect(await game.read()).toMatchObject({ status: 'finished', result: { winner: 'red', reason: 'elimination' } });
    await bodyOf(game.judge.post('corrections', { reason: 'Too harsh', revertTo: 1 }));
    expect(await game.read()).not.toHaveProperty('result');
    await bodyOf(game.judge.post('result', RED_WINS));
    await bodyOf(game.judge.post('corrections', { reason: 'Wrong table', revertTo: 3 }));
    expect((await game.read()).status).toBe('active');
    expect((await game.read('?atSeq=4')).status).toBe('finished');
  });

  it('takes ever less once it is finished, and then sealed', async () => {
    const game = await server.game();
    const requests = {
      action: ['judge', 'actions', { action: ATTACK }],
      answer: ['judge', 'answers', { to: 1, accept: true }],
      roll: ['judge', 'rolls', { die: 6, label: 'Late' }],
      nonce: ['red', 'nonces', { nonce: 'late' }],
      concession: ['red', 'result', { concede: true }],
      note: ['red', 'notes', { text: 'Good game' }],
      correction: [
        'judge',
        'corrections',
        { reason: 'Tidy', patch: [{ op: 'replace', path: '/models/0/y', value: 5 }] },
      ],
      amendment: ['judge', 'result', { draw: true, reason: 'On appeal' }],
      seal: ['judge', 'seal', {}],
    };
    const taken = async () => {
      const names = [];
      for (const [name, [who, ...request]] of Object.entries(requests)) {
        const { status, body } = await game[who].post(...request);
        if (status === 201) names.push(name);
        else expect([status, body.code]).toEqual([409, 'wrong-status']);
      }
      return names;
    };
    expect(await refusalOf(game.judge.post('seal', ''))).toBe('409 wrong-status');
    await bodyOf(game.judge.post('result', RED_WINS));
    expect(await taken()).toEqual(['note', 'correction', 'amendment', 'seal']);
    expect(await taken()).toEqual(['note', 'amendment']);
    expect(await game.read()).toMatchObject({ status: 'sealed', result: { draw: true } });
  });

  it('words a concession as one', async () => {
    const game = await server.game();
    expect((await bodyOf(game.red.post('result', { concede: true }))).text).toMatch(/^red concedes: blue wins/i);
  });
}
