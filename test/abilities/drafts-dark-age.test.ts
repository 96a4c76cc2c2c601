/** Abilities of real cards, by their mechanics, written as a caller would write them. */
import { expect, it } from 'vitest';
import {
  a,
  armed,
  attack,
  b,
  blue,
  end,
  holding,
  inReserve,
  inRound,
  legalActions,
  playOut,
  red,
  rifle,
  rule,
  startRound,
  sword,
} from '../dark-age/scene.ts';
import { action, define, having, on, standing } from './clauses.ts';

const use = (ability, fields) => ({ type: 'use', actor: 'a', ability, ...fields });
const enemies = (within, more) => ({ where: { side: 'enemy', within, ...more } });
const frail = (card) => b(0, { stats: { hp: 1 }, ...card });
const [HIT, MISS, SAVED, WOUND] = [5, 15, 5, 15];

it('Sadistic adds 2 PW in melee against a panicked model only', async () => {
  const card = having(
    define('sadistic', standing({ while: { attack: 'melee', target: { has: 'panic' } }, change: { pw: 2 } })),
  );
  expect((await rule([a(card), b(0, { state: { morale: 'panic' } })], attack, [HIT])).numbers.at(-1)).toBe(8);
  expect((await rule([a(card), b()], attack, [HIT])).numbers.at(-1)).toBe(10);
});

it('Rage adds 2 PW for each HP lost', async () => {
  const rage = define(
    'rage',
    standing({ while: { attack: 'melee' }, change: { pw: { the: 'missingHealth', times: 2 } } }),
  );
  expect((await rule([a({ abilities: [rage], state: { hp: 1 } }), b()], attack, [HIT])).numbers).toEqual([10, 6]);
});

it('Toxic leaves a counter that bites harder as it piles up, and goes with the activation', async () => {
  const toxic = {
    ...define('toxic', on('hits', {}, { type: 'gain', to: 'target' })),
    counter: {
      lasts: 'activation',
      clauses: [standing({ change: { as: -2 } }), standing({ while: { count: { atLeast: 2 } }, change: { pw: -2 } })],
    },
  };
  const board = (toxins) => ({
    definitions: [toxic],
    models: [a({ abilities: ['Toxic'], ...holding({ toxic: toxins }) }), b()],
  });
  const ruling = await rule(board(1), attack, [HIT, SAVED]);
  expect([ruling.numbers, ruling.state('b').counters]).toEqual([[8, 10], { toxic: 1 }]);
  expect((await rule(board(2), attack, [HIT])).numbers).toEqual([8, 12]);
  expect((await rule(board(2), end())).state('a').counters).toBeUndefined();
});

it('Sniper (x) makes an aimed shot critical on x or less', async () => {
  const sniper = {
    ...define('sniper', standing({ while: { aimed: true }, grant: ['Critical Strike ($x)'] })),
    takes: [{ type: 'number' }],
  };
  const board = { definitions: [sniper], models: [a({ weapons: [rifle], abilities: ['Sniper (4)'] }), b(3)] };
  expect((await rule(board, { ...attack, aim: true }, [4])).outcomes[0]).toBe('critical');
  expect((await rule(board, attack, [4])).outcomes[0]).toBe('hit');
});

it('Quick Draw aims for 1 AP', async () => {
  const quick = define('quick-draw', standing({ while: { aimed: true }, atMost: { apCost: 1 } }));
  expect(
    (await rule([a({ weapons: [rifle], abilities: [quick] }), b(3)], { ...attack, aim: true }, [MISS])).state('a').ap,
  ).toBe(2);
});

it('a Medic keeps a friend within 8" on the table, dying', async () => {
  const medic = define(
    'medic',
    on(
      'would-die',
      { for: { side: 'friend', another: true, within: 8 } },
      { type: 'cancel' },
      { type: 'gain', to: 'subject', counter: 'dying' },
    ),
  );
  const fateAt = async (x) =>
    (await rule([a(), frail(), blue('c', x, 10, having(medic))], attack, [HIT, WOUND])).state('b');
  expect(await fateAt(20)).toMatchObject({ hp: 0, counters: { dying: 1 } });
  expect((await fateAt(20)).removed).toBeUndefined();
  expect((await fateAt(20.1)).removed).toBe(true);
});

it('Guard draws a shot at a friend onto itself, unless it declines', async () => {
  const guard = define(
    'guard',
    on(
      'is-targeted',
      { for: { side: 'friend', another: true, within: 4 }, if: { attack: 'ranged' }, optional: true },
      { type: 'redirect', to: 'self' },
    ),
  );
  const models = [armed(rifle), b(3), blue('c', 14, 12, having(guard))];
  expect((await rule(models, attack)).need).toMatchObject({ id: 'c.guard', default: { option: 'use' } });
  expect((await rule(models, attack, [HIT, WOUND], { 'c.guard': 'use' })).hp('c')).toBe(2);
  expect((await rule(models, attack, [HIT, WOUND], { 'c.guard': 'decline' })).hp('b')).toBe(2);
});

it('Human Shield turns a hit onto the friend that it picks, with one more die to save', async () => {
  const harder = { type: 'grant', to: 'attacker', lasts: 'attack', clauses: [standing({ change: { multiplier: 1 } })] };
  const shield = define(
    'human-shield',
    on(
      'would-be-hit',
      { optional: true, pick: { side: 'friend', another: true, within: 4 } },
      { type: 'redirect', to: 'picked' },
      harder,
    ),
  );
  const ruling = await rule([a(), b(0, having(shield)), blue('c', 14, 10)], attack, [HIT, SAVED, WOUND], {
    'b.human-shield': 'c',
  });
  expect([ruling.savers, ruling.hp('b'), ruling.hp('c')]).toEqual([['c'], 3, 2]);
});

it('Unstoppable keeps its last HP on a passed PS test', async () => {
  const keep = { type: 'reduce', atMost: { the: 'health', plus: -1 } };
  const card = having(
    define(
      'unstoppable',
      on('would-lose-health', { if: { amount: { atLeast: 'health' } } }, { type: 'test', stat: 'ps', pass: [keep] }),
    ),
  );
  expect((await rule([a(), frail(card)], attack, [HIT, WOUND, 12])).hp('b')).toBe(1);
  expect((await rule([a(), frail(card)], attack, [HIT, WOUND, 13])).state('b').removed).toBe(true);
  expect((await rule([a(), b(0, card)], attack, [HIT, WOUND])).hp('b')).toBe(2);
});

it('Sidestep discards a melee hit on 12 or less, but never a critical one', async () => {
  const card = having(
    define(
      'sidestep',
      on(
        'would-be-hit',
        { if: { attack: 'melee', critical: false } },
        { type: 'test', needs: 12, pass: [{ type: 'cancel' }] },
      ),
    ),
  );
  expect((await rule([a(), b(0, card)], attack, [HIT, 12])).purposes).toEqual(['to-hit', 'test']);
  expect((await rule([a(), b(0, card)], attack, [HIT, 13, WOUND])).hp('b')).toBe(2);
  expect((await rule([a(), b(0, card)], attack, [1])).purposes).not.toContain('test');
});

it('Lucky starts the game with a token, and spends it to roll a miss again', async () => {
  const lucky = {
    ...define(
      'lucky',
      on('game-start', {}, { type: 'gain' }),
      on('rolls', { if: { outcome: 'failure' }, cost: { counters: { lucky: 1 } } }, { type: 'reroll' }),
    ),
    counter: {},
  };
  const { board } = await rule([a(having(lucky)), b()], startRound, [2, 9]);
  expect((await rule(board, attack, [MISS])).need).toMatchObject({ id: 'a.lucky', default: { option: 'decline' } });
  const ruling = await rule(board, attack, [MISS, HIT, WOUND], { 'a.lucky': 'use' });
  expect([ruling.hp('b'), ruling.state('a').counters]).toEqual([2, undefined]);
  expect((await rule(ruling.board, attack, [MISS])).status).toBe('resolved');
});

it('Horrible Death panics the enemies within 4" of its victim', async () => {
  const card = having(define('horrible-death', on('kills', {}, { type: 'panic', to: enemies(4, { of: 'other' }) })));
  const ruling = await rule([a(card), frail(), blue('c', 16, 10), blue('d', 11, 16)], attack, [HIT, WOUND]);
  expect(['c', 'd'].map((id) => ruling.state(id).morale)).toEqual(['panic', undefined]);
});

it('Continuous hits again after each wound, until a save is passed', async () => {
  const weapon = { ...sword, ...having(define('continuous', on('wounds', {}, { type: 'hit', to: 'target' }))) };
  const ruling = await rule([armed(weapon), b()], attack, [HIT, WOUND, WOUND, SAVED]);
  expect([ruling.status, ruling.hp('b')]).toEqual(['resolved', 1]);
});

it('Shield Formation adds 2 AR beside another model that has it', async () => {
  const formation = define(
    'shield-formation',
    standing({ while: { some: { ability: 'shield-formation', another: true, within: 1 } }, change: { ar: 2 } }),
  );
  const saveWith = async (x) =>
    (await rule([a(), b(0, having(formation)), blue('c', x, 10, having(formation))], attack, [HIT])).numbers[1];
  expect([await saveWith(13), await saveWith(13.1)]).toEqual([12, 10]);
});

it('two Chilling Auras take 2 AS, not 4', async () => {
  const card = having(define('chilling-aura', standing({ for: { side: 'enemy', within: 2 }, change: { as: -2 } })));
  expect((await rule([a(), b(0, card), blue('c', 10, 12, card)], attack)).numbers).toEqual([8]);
});

it('Shockwave stuns the enemies around, and fells the smaller ones', async () => {
  const fell = {
    type: 'if',
    if: { size: { atMost: { the: 'size', of: 'self', plus: -1 } } },
    do: [{ type: 'gain', counter: 'prone' }],
  };
  const wave = define(
    'shockwave',
    action({ cost: { ap: 1 } }, { type: 'each', to: enemies(2), do: [{ type: 'gain', counter: 'stun' }, fell] }),
  );
  const ruling = await rule(
    [a({ size: 'large', abilities: [wave] }), b(1), blue('c', 10, 13, { size: 'large' }), blue('d', 20, 20)],
    use('shockwave'),
  );
  expect(['b', 'c', 'd'].map((id) => ruling.state(id).counters)).toEqual([
    { stun: 1, prone: 1 },
    { stun: 1 },
    undefined,
  ]);
});

it('a Smoke Bomb lays cover that lifts when the round ends', async () => {
  const smoke = define(
    'smoke-bomb',
    action(
      { cost: { ap: 1 } },
      { type: 'terrain', name: 'Smoke', radius: 1, within: 6, cover: 'heavy', lasts: 'round' },
    ),
  );
  const thrown = await rule(inRound([a(having(smoke)), b(10, { weapons: [rifle] })]), use('smoke-bomb'), [], {
    'a.smoke-bomb-point': { point: { x: 13, y: 10 } },
  });
  expect(thrown.board.terrain).toMatchObject([{ name: 'Smoke', cover: 'heavy', shape: { x: 13, y: 10 } }]);
  const shot = await playOut(thrown.board, end(), [{ type: 'attack', actor: 'b', target: 'a' }, [MISS]]);
  expect(shot.by('cover', 'to-hit')).toBe(-4);
  expect((await playOut(shot.board, end('b'))).board.terrain).toEqual([]);
});

it("Corrosion eats 1 AR for each counter, and each is tested at the round's end", async () => {
  const wear = {
    type: 'repeat',
    times: 'count',
    do: [{ type: 'test', needs: 10, pass: [{ type: 'clear', amount: 1 }] }],
  };
  const corrosion = {
    id: 'corrosion',
    counter: { clauses: [standing({ change: { ar: { the: 'count', times: -1 } } }), on('round-end', {}, wear)] },
  };
  const board = { ...inRound([a(), b(0, holding({ corrosion: 3 }))]), definitions: [corrosion] };
  expect((await rule(board, attack, [HIT])).numbers).toEqual([10, 7]);
  expect((await playOut(board, end(), [end('b'), [10, 11, 2]])).state('b').counters).toEqual({ corrosion: 1 });
});

it('Mark for Death helps every attack on the enemy that it picks', async () => {
  const mark = {
    type: 'grant',
    to: 'picked',
    lasts: 'round',
    clauses: [standing({ for: 'attacker', change: { as: 1, pw: 1 } })],
  };
  const card = having(define('mark-for-death', on('round-start', { pick: { side: 'enemy', within: 12 } }, mark)));
  const { board } = await rule([a(), b(), red('c', 10, 15, card), blue('d', 15, 15)], startRound, [2, 9], {
    'c.mark-for-death': 'b',
  });
  expect((await rule(board, attack, [HIT])).numbers).toEqual([11, 9]);
});

it('Emberspark brings a new model with each kill', async () => {
  const spark = { name: 'Spark', stats: { ap: 2, df: 2, ar: 8, mv: 5, ps: 10, hp: 1 } };
  const card = having(define('emberspark', on('kills', {}, { type: 'create', card: spark, within: 4 })));
  const ruling = await rule([a(card), frail()], attack, [HIT, WOUND], {
    'a.emberspark-point': { point: { x: 10, y: 13 } },
  });
  expect(ruling.board.models[2]).toMatchObject({ name: 'Spark', side: 'red', x: 10, y: 13, state: { hp: 1 } });
});

it('an assassin may come from reserve from the second round on', async () => {
  const card = having(
    define(
      'assassination',
      on('round-start', { from: ['reserve'], if: { round: { atLeast: 2 } }, optional: true }, { type: 'place' }),
    ),
  );
  const models = [a(), b(5), inReserve(red('c', 0, 0, card))];
  expect((await rule(models, startRound, [2, 9])).status).toBe('resolved');
  expect((await rule({ models, turn: { round: 1 } }, startRound)).need.id).toBe('c.assassination');
});

it("Life-Siphon fills the side's pool, from which Bio-Enhance buys an ability", async () => {
  const definitions = [
    { id: 'bio-energy', counter: {} },
    define('life-siphon', on('kills', {}, { type: 'pool', counter: 'bio-energy', amount: 1 })),
    {
      ...define(
        'bio-enhance',
        action({ cost: { pool: { 'bio-energy': 1 } } }, { type: 'grant', ability: '$x', lasts: 'activation' }),
      ),
      takes: [{ type: 'ability' }],
    },
  ];
  const board = { definitions, models: [a(having('Life-Siphon', 'Bio-Enhance (Brutal)')), frail()] };
  expect(await legalActions(board, 'a')).not.toContainEqual(use('bio-enhance'));
  const ruling = await playOut(board, [attack, [HIT, WOUND]], use('bio-enhance'));
  expect(ruling.state('a').granted).toMatchObject([{ ability: 'Brutal', lasts: 'activation' }]);
  expect((await rule(ruling.board, use('bio-enhance'))).status).toBe('illegal');
});

it('Suppression (x) switches that ability off within 8"', async () => {
  const suppression = {
    ...define('suppression', standing({ for: { within: 8 }, suppress: ['$x'] })),
    takes: [{ type: 'ability' }],
  };
  const countersWith = async (x) =>
    (
      await rule(
        {
          definitions: [suppression],
          models: [a(having('Stun')), b(), blue('c', x, 10, having('Suppression (Stun)'))],
        },
        attack,
        [HIT, SAVED],
      )
    ).state('b').counters;
  expect([await countersWith(19), await countersWith(20)]).toEqual([undefined, { stun: 1 }]);
});

it('Combat Tactics chooses a profile as its activation begins', async () => {
  const stance = (id, as) => ({ id, do: [{ type: 'profile', card: { weapons: [{ ...sword, as }] } }] });
  const card = having(
    define(
      'combat-tactics',
      on('activation-start', {}, { type: 'choose', options: [stance('wary', 4), stance('bold', 9)] }),
    ),
  );
  expect((await rule(inRound([a(card), b()]), attack, [], { 'a.combat-tactics-option': 'bold' })).numbers).toEqual([
    13,
  ]);
});

it("Superior Maintenance undoes a friend's malfunction once in a game", async () => {
  const card = having(
    define(
      'maintenance',
      on('malfunctions', { for: { side: 'friend' }, optional: true, limit: { per: 'game' } }, { type: 'cancel' }),
    ),
  );
  const first = await rule([armed(rifle), b(3), red('c', 2, 2, card)], attack, [19], { 'c.maintenance': 'use' });
  expect([first.status, first.savers]).toEqual(['resolved', []]);
  expect((await rule(first.board, attack, [19, SAVED])).savers).toEqual(['a']);
});

it('Final Strike attacks once more before the model is removed', async () => {
  const card = having(
    define('final-strike', on('would-die', { pick: { side: 'enemy', within: 0 } }, { type: 'attack', to: 'picked' })),
  );
  const ruling = await rule([a(), frail({ ...card, weapons: [sword] })], attack, [HIT, WOUND, HIT, WOUND]);
  expect([ruling.hp('a'), ruling.state('b').removed]).toEqual([2, true]);
});
