import { expect, it } from 'vitest';
import { ATTACK, BOARDS, bodyOf, refusalOf, trooper } from '../../support/games.ts';

const mortar = { id: 'mortar', as: 8, pw: 5, rn: 14, mal: 18, pattern: { type: 'blast', radius: 1 } };
const MORTAR = {
  ...BOARDS['dark-age'],
  models: [trooper('ann', 'red', 10, { weapons: [mortar] }), trooper('bob', 'blue', 15)],
};

export function choices(server) {
  async function awaitingReaction() {
    const game = await server.game({ ruleset: 'anima-tactics' });
    return { game, asked: await bodyOf(game.red.post('actions', { action: ATTACK })) };
  }
  const DODGE = { to: 2, choices: { 'bob.reaction': 'dodge' } };

  it("draws no die before the defender's reaction, then goes on from its answer", async () => {
    const { game, asked } = await awaitingReaction();
    expect(asked.ruling).toMatchObject({ status: 'pending', rolls: [], need: { side: 'blue', id: 'bob.reaction' } });
    expect(await game.read()).toMatchObject({
      pending: { seq: 2, need: asked.ruling.need },
      board: game.created.board,
    });
    expect((await game.read('/rolls')).items).toEqual([]);

    const { ruling } = await bodyOf(game.blue.post('answers', DODGE));
    expect([ruling.status, ruling.rolls.map(({ purpose }) => purpose)]).toEqual(['resolved', ['attack', 'dodge']]);
    expect(await game.read()).not.toHaveProperty('pending');
  });

  it('takes no action, free roll, patch or revert while something is pending', async () => {
    const { game } = await awaitingReaction();
    const patch = [{ op: 'replace', path: '/models/0/y', value: 20 }];
    const held = [
      ['actions', { action: ATTACK }],
      ['rolls', { die: 6, label: 'Peek' }],
      ['corrections', { reason: 'Moved', patch }],
      ['corrections', { reason: 'Back', revertTo: 1 }],
    ];
    for (const request of held) expect(await refusalOf(game.judge.post(...request))).toBe('409 pending');
    await bodyOf(game.red.post('notes', { text: 'Your call' }));
    await bodyOf(game.red.post('nonces', { nonce: 'salt' }));
    await bodyOf(game.blue.post('answers', DODGE));
  });

  it('never lands a late or repeated answer on another question', async () => {
    const { game } = await awaitingReaction();
    await bodyOf(game.blue.post('answers', DODGE));
    expect(await refusalOf(game.blue.post('answers', DODGE))).toBe('409 not-pending');
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    expect(await refusalOf(game.blue.post('answers', DODGE))).toBe('409 not-pending');
  });

  it.each([
    [{ choices: { 'bob.reaction': 'flee' } }, '422 illegal'],
    [{ choices: { 'bob.strike': 'decline' } }, '422 invalid-request /choices/bob.reaction'],
    [{ choices: { 'bob.reaction': 'counterattack', 'ann.reaction': 'none' } }, '403 forbidden'],
    [{ faces: [10] }, '422 invalid-request /choices'],
    [{ choices: {}, accept: true }, '422 invalid-request /accept'],
  ])('leaves the action pending after the answer %j', async (answer, refusal) => {
    const { game } = await awaitingReaction();
    expect(await refusalOf(game.blue.post('answers', { to: 2, ...answer }))).toBe(refusal);
    expect(await game.read()).toMatchObject({ seq: 2, pending: { seq: 2 } });
  });

  it("lets only the judge send ahead a choice of another side's model", async () => {
    const game = await server.game({ ruleset: 'anima-tactics' });
    for (const id of ['bob.reaction', 'bob.REACTION', 'bob.reaction.2']) {
      expect(await refusalOf(game.red.post('actions', { action: ATTACK, choices: { [id]: 'none' } }))).toBe(
        '403 forbidden',
      );
    }
    const { ruling } = await bodyOf(
      game.judge.post('actions', { action: ATTACK, choices: { 'bob.reaction': 'none' } }),
    );
    expect(ruling.status).toBe('resolved');
  });

  it("leaves a misfire to the other side, though it bears the shooter's name", async () => {
    const game = await server.game({ board: MORTAR });
    await server.rollUntilNext(game, 20, (face) => face >= 18);
    const centered = (x) => ({ 'ann.misfire': { point: { x, y: 10 } } });
    const { seq: to, pending } = await bodyOf(game.red.post('actions', { action: ATTACK, choices: centered(9.5) }));
    expect(pending.need).toMatchObject({ id: 'ann.misfire', side: 'blue' });
    expect(await refusalOf(game.red.post('answers', { to, choices: centered(9.5) }))).toBe('403 forbidden');
    const { ruling } = await bodyOf(game.blue.post('answers', { to, choices: centered(10.5) }));
    expect(ruling.steps.find(({ type }) => type === 'template').center).toEqual({ x: 10.5, y: 10 });
  });

  it('keeps the die when an answer sent ahead turns out to be unusable', async () => {
    const game = await server.game({ board: MORTAR });
    await server.rollUntilNext(game, 20, (face) => face <= 5);
    const far = { 'ann.blast': { point: { x: 40, y: 40 } } };
    const {
      seq: to,
      payload,
      rolls,
      pending,
    } = await bodyOf(game.red.post('actions', { action: ATTACK, choices: far }));
    expect([payload.dropped, pending.need.id, rolls.length]).toEqual([['ann.blast'], 'ann.blast', 1]);
    expect(await refusalOf(game.red.post('answers', { to, choices: far }))).toBe('422 illegal');
    const { ruling } = await bodyOf(game.red.post('answers', { to, choices: { 'ann.blast': pending.need.default } }));
    expect(ruling.rolls[0].face).toBe(rolls[0].face);
    expect((await game.read('/rolls?purpose=to-hit')).items).toEqual(rolls);
  });

  it('lets nobody change an answer after seeing the dice that followed it', async () => {
    const game = await server.game({ ruleset: 'anima-tactics', diceMode: 'table' });
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    await bodyOf(game.blue.post('answers', { to: 2, choices: { 'bob.reaction': 'counterattack' } }));
    await bodyOf(game.red.post('answers', { to: 3, faces: [1] }));
    const { pending } = await bodyOf(game.blue.post('answers', { to: 4, faces: [9] }));
    expect(pending.need.id).toBe('bob.strike');
    const second = { to: 5, choices: { 'bob.strike': 'decline', 'bob.Reaction': 'none' } };
    expect(await refusalOf(game.blue.post('answers', second))).toBe('422 invalid-request /choices/bob.Reaction');
  });

  it('cancels, by an event, an action that began under older rules', async () => {
    const { game } = await awaitingReaction();
    await server.sql(
      `UPDATE games SET state = regexp_replace(state, '"rulesetVersion":\\d+', '"rulesetVersion":0') WHERE id = '${game.id}'`,
    );
    expect(await game.read()).not.toHaveProperty('pending');
    expect(await refusalOf(game.blue.post('answers', DODGE))).toBe('409 not-pending');
    const { items } = await game.read('/events?after=2');
    expect(items).toMatchObject([{ type: 'cancellation', by: { role: 'server' }, payload: { begunUnder: 0 } }]);
    await bodyOf(game.red.post('actions', { action: ATTACK }));
  });
}
