import { expect, it } from 'vitest';
import { ATTACK, bodyOf } from '../../support/games.ts';

const AHEAD = { 'bob.strike': 'decline', 'bob.gnosis': 'spend' };
const SECRETS = /bob\.strike|bob\.gnosis|decline"|spend"/;

export function secrecy(server) {
  async function sentAhead() {
    const game = await server.game({ ruleset: 'anima-tactics', diceMode: 'table' });
    await bodyOf(game.red.post('actions', { action: ATTACK }));
    const body = { to: 2, choices: { 'bob.reaction': 'counterattack', ...AHEAD } };
    const send = () => bodyOf(game.blue.post('answers', body, { 'idempotency-key': 'ahead' }));
    return { game, send, reply: await send() };
  }
  const verdictOn = async (game) => {
    const { checks } = await bodyOf(server.call('POST', '/v1/verify', await game.read('/export')), 200);
    return checks.filter(({ status }) => status !== 'passed').map(({ name, status }) => `${name} ${status}`);
  };

  async function streamed({ path }, token, last) {
    const { body } = await fetch(`${server.origin}${path}/stream`, { headers: { authorization: `Bearer ${token}` } });
    let text = '';
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.includes(`id: ${last}\n`) && text.endsWith('\n\n')) break;
    }
    return text;
  }

  it('shows answers sent ahead to their sender, in a retry too', async () => {
    const { game, send, reply } = await sentAhead();
    expect([reply.ahead, reply.payload.request.choices]).toEqual([AHEAD, { 'bob.reaction': 'counterattack' }]);
    expect(await send()).toEqual(reply);
    expect((await game.blue.get('/events')).body.items[2].ahead).toEqual(AHEAD);
    expect(await streamed(game, game.created.tokens.sides.blue, 3)).toMatch(SECRETS);
  });

  it('keeps them from everyone else, and from the database, while the game still verifies', async () => {
    const { game } = await sentAhead();
    const seen = [
      await bodyOf(game.red.post('answers', { to: 3, faces: [1] })),
      await bodyOf(game.red.post('result', { draw: true, reason: 'Peek' })),
      await bodyOf(game.judge.post('corrections', { reason: 'No', cancel: true })),
      await streamed(game, game.created.tokens.sides.red, 6),
    ];
    for (const reader of [game.red, game.judge, game.spectator, game.key])
      for (const rest of ['', '?atSeq=3', '/events', '/events?format=text', '/export'])
        seen.push(await bodyOf(reader.get(rest), 200));
    const include = { events: true, snapshots: true, deliveries: true };
    seen.push(await server.database.run((prisma) => prisma.game.findUnique({ where: { id: game.id }, include })));
    expect(JSON.stringify(seen)).not.toMatch(SECRETS);
    expect(await verdictOn(game)).toEqual(['seed unchecked', 'dice unchecked']);
  });

  it('opens one when the rules read it, and never one that they do not', async () => {
    const { game } = await sentAhead();
    await bodyOf(game.red.post('answers', { to: 3, faces: [1] }));
    const { ruling, payload } = await bodyOf(game.judge.post('answers', { to: 4, faces: [9] }));
    expect([ruling.status, payload.opened]).toMatchObject([
      'resolved',
      [{ seq: 3, id: 'bob.strike', answer: 'decline' }],
    ]);
    await bodyOf(game.judge.post('result', { draw: true, reason: 'Time' }));
    await bodyOf(game.judge.post('seal'));
    expect(JSON.stringify(await game.read('/export'))).not.toContain('bob.gnosis');
    expect(await verdictOn(game)).toEqual([]);
  });

  it('tells only the sender which answers a finished action had no use for', async () => {
    const game = await server.game();
    const { ruling } = await bodyOf(game.red.post('actions', { action: ATTACK, choices: { 'ann.Pierce': 'bob' } }));
    expect(ruling.unused).toEqual({ choices: ['ann.pierce'] });
    expect(JSON.stringify(await game.read('/events'))).not.toMatch(/ann\.pierce/i);
  });
}
