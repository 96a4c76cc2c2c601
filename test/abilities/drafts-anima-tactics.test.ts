/** Abilities of real cards, by their mechanics, written as a caller would write them. */
import { expect, it } from 'vitest';
import { a, attack, b, charge, lifeOf, model, nextRound, rule } from '../anima-tactics/table.ts';
import { action, define, having, on, standing } from './clauses.ts';

/** A target that has no AP, and so cannot react. */
const spent = (gap = 0, card = {}) => b(gap, { ...card, state: { ap: 0, ...card.state } });
const forThisAttack = (to, change) => ({ type: 'grant', to, lasts: 'attack', clauses: [standing({ change })] });
const apOf = (ruling, id) => ruling.model(id).state.ap;
const use = (special, fields) => ({ type: 'use', actor: 'a', special, ...fields });

// A roll of 6 is an attack of 11 against a Defense of 9, and costs 2 + 4 - 2 = 4 life of 14.

it('a special attack costs its own AP and adds its damage', async () => {
  const card = having(
    define('heavy-blow', action({ as: 'attack', cost: { ap: 3 }, clauses: [standing({ change: { damage: 5 } })] })),
  );
  const ruling = await rule([a(card), spent()], { ...attack, special: 'heavy-blow' }, [6]);
  expect([lifeOf(ruling), apOf(ruling, 'a')]).toEqual([5, 1]);
  expect(lifeOf(await rule([a(card), spent()], attack, [6]))).toBe(10);
});

it("King's Tower pays 2 AP to add 3 Defense to a friend in its control zone", async () => {
  const tower = define(
    'tower',
    on(
      'is-targeted',
      { for: { side: 'friend', within: { the: 'controlZone', of: 'self' } }, cost: { ap: 2 } },
      forThisAttack('subject', { defense: 3 }),
    ),
  );
  const models = (ap) => [a(), spent(), model('c', 'blue', 15, 10, { abilities: [tower], state: { ap } })];
  const ruling = await rule(models(2), attack, [6], { 'c.tower': 'use' });
  expect([lifeOf(ruling), apOf(ruling, 'c')]).toEqual([14, 0]);
  expect((await rule(models(1), attack, [6])).status).toBe('resolved');
});

it('Chain of Blows attacks again after a critical hit', async () => {
  const card = having(define('chain', on('hits', { if: { critical: true } }, { type: 'attack', to: 'target' })));
  const sturdy = spent(0, { stats: { life: 40 } });
  expect((await rule([a(card), sturdy], attack, [10, 6])).rollsFor('attack')).toHaveLength(2);
  expect((await rule([a(card), sturdy], attack, [9])).status).toBe('resolved');
});

it('Immortal Shadow loses at most 6 life to an attack', async () => {
  const card = having(
    define('shadow', on('would-lose-health', { if: { cause: 'attack' } }, { type: 'reduce', atMost: 6 })),
  );
  expect(lifeOf(await rule([a({ stats: { damage: 9 } }), spent(0, card)], attack, [6]))).toBe(8);
});

it('a cannon gains range and damage with each extra AP', async () => {
  const grows = standing({
    set: { range: { the: 'extra', times: 4, plus: 8 } },
    change: { damage: { the: 'extra', times: 2 } },
  });
  const card = having(
    define('cannon', action({ as: 'ranged', cost: { ap: 2, extra: { of: 'ap' } }, clauses: [grows] })),
  );
  const fire = (extra, faces) => rule([a(card), spent(15)], { ...attack, special: 'cannon', extra }, faces);
  expect((await fire(1)).status).toBe('illegal');
  const ruling = await fire(2, [6]);
  expect([lifeOf(ruling), apOf(ruling, 'a')]).toEqual([6, 0]);
});

it('a Blessing is an aura for as long as it is kept up', async () => {
  const aura = {
    type: 'grant',
    lasts: 'game',
    clauses: [standing({ for: { side: 'friend', within: 8 }, change: { defense: 3 } })],
  };
  const card = having(define('blessing', action({ cost: { ap: 3 } }, { type: 'sustain', ap: 1, do: [aura] })));
  const { board } = await rule([a({ state: { ap: 0 } }), spent(), model('c', 'blue', 15, 10, card)], {
    ...use('blessing'),
    actor: 'c',
  });
  const rested = { ...board, models: board.models.map((each) => (each.id === 'a' ? a() : each)) };
  expect(lifeOf(await rule(rested, attack, [6]))).toBe(14);
  const { need } = await rule({ ...board, turn: { round: 1 } }, { type: 'start-round' });
  expect((await nextRound(board, [], { [need.id]: need.options.at(-1).id })).model('c').state.granted).toBeUndefined();
});

it('Iaido strikes first at a model that declares an attack on it', async () => {
  const card = having(
    define(
      'iaido',
      on(
        'declares',
        {
          for: { side: 'enemy', within: 0 },
          if: { action: 'attack', target: { is: 'self' } },
          cost: { ap: 2 },
          limit: { per: 'round' },
        },
        { type: 'attack', to: 'subject' },
      ),
    ),
  );
  const ruling = await rule([a({ state: { ap: 2, life: 4 } }), b(0, card)], attack, [6], { 'b.iaido': 'use' });
  expect([ruling.status, ruling.model('a').state.removed, lifeOf(ruling)]).toEqual(['resolved', true, 14]);
});

it('Pain Master makes whoever hurts it resist or lose life', async () => {
  const card = having(
    define(
      'pain-master',
      on('is-wounded', {}, { type: 'effect', to: 'attacker', against: 15, do: [{ type: 'wound', amount: 3 }] }),
    ),
  );
  expect(lifeOf(await rule([a(), spent(0, card)], attack, [6, 6]), 'a')).toBe(11);
  expect(lifeOf(await rule([a(), spent(0, card)], attack, [6, 7]), 'a')).toBe(14);
});

it('Mesatsu spends as many tokens as it likes, each for +2 Attack', async () => {
  const mesatsu = {
    ...define(
      'mesatsu',
      on(
        'attacks',
        { cost: { extra: { of: 'mesatsu' } } },
        forThisAttack('self', { attack: { the: 'extra', times: 2 } }),
      ),
    ),
    counter: {},
  };
  const ruling = await rule([a({ abilities: [mesatsu], state: { counters: { mesatsu: 3 } } }), spent()], attack, [2], {
    'a.mesatsu': 'use',
    'a.mesatsu-extra': '2',
  });
  expect([lifeOf(ruling), ruling.model('a').state.counters]).toEqual([10, { mesatsu: 1 }]);
});

it('Moon Seal clears negative states and leaves the others', async () => {
  const card = having(
    define(
      'moon-seal',
      action(
        { cost: { ap: 2 }, target: { side: 'friend', within: 8 } },
        { type: 'clear', to: 'target', keyword: 'negative' },
      ),
    ),
  );
  const ruling = await rule(
    [a(card), model('c', 'red', 14, 10, { state: { counters: { slow: 2, haste: 1 } } })],
    use('moon-seal', { target: 'c' }),
  );
  expect(ruling.model('c').state.counters).toEqual({ haste: 1 });
});

it('a Defensive Stance, paid for as the round starts, dodges for nothing', async () => {
  const free = {
    type: 'grant',
    lasts: 'round',
    clauses: [standing({ while: { action: 'dodge' }, set: { apCost: 0 } })],
  };
  const card = having(define('stance', on('recovery-end', { cost: { ap: 2 } }, free)));
  const { board } = await nextRound([a(), b(0, card)], [], { 'b.stance': 'use' });
  const ruling = await rule(board, attack, [6, 9], { 'b.reaction': 'dodge' });
  expect([lifeOf(ruling), apOf(ruling, 'b')]).toEqual([14, 2]);
});

it('a Soulhunter alone has its bonus against the prey that it picks', async () => {
  const prey = {
    type: 'grant',
    to: 'picked',
    lasts: 'game',
    clauses: [standing({ for: 'attacker', while: { is: 'giver' }, change: { damage: 2 } })],
  };
  const card = having(define('soulhunter', on('game-start', { pick: { side: 'enemy' } }, prey)));
  const { board } = await rule([a(card), b(), model('c', 'red', 12, 10)], { type: 'start-round' }, [9, 2]);
  const lifeAfter = async (actor) => lifeOf(await rule(board, { ...attack, actor }, [6], { 'b.reaction': 'none' }));
  expect([await lifeAfter('a'), await lifeAfter('c')]).toEqual([8, 10]);
});

it('Combined Assault attacks for 1 AP straight after a charge, and at no other time', async () => {
  const remember = { type: 'if', if: { action: 'charge' }, do: [{ type: 'gain' }], else: [{ type: 'clear' }] };
  const assault = {
    ...define(
      'assault',
      on('action-end', {}, remember),
      action({ as: 'attack', if: { has: 'assault' }, cost: { ap: 1 } }),
    ),
    counter: { quiet: true, lasts: 'activation' },
  };
  const followUp = { ...attack, special: 'assault' };
  expect((await rule([a(having(assault)), spent()], followUp)).status).toBe('illegal');
  const { board } = await rule([a(having(assault)), spent(5)], charge, [1]);
  expect(apOf(await rule(board, followUp, [1]), 'a')).toBe(board.models[0].state.ap - 1);
});
