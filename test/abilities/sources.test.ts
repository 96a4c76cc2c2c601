/** An ability acts only while its source is there to give it. */
import { expect, it } from 'vitest';
import { a, attack, b, blue, effect, inReserve, moveTo, playOut, red, rule, wound } from '../dark-age/scene.ts';
import { forSeeds } from '../support/random.ts';
import { define, having, on, standing } from './clauses.ts';

const [HIT, SAVED] = [5, 5];
const jeer = define('jeer', on('hits', { for: {} }, { ...wound(1), to: 'subject' }));
const jeering = (card = {}) => blue('c', 14, 10, { ...having(jeer), ...card });
const hpOfAttacker = async (attacker, other) => (await rule([attacker, b(), other], attack, [HIT, SAVED])).hp('a');

it.each([
  ['acts from the table', a(), jeering(), 2],
  ['does not act from reserve', a(), inReserve(jeering()), 3],
  ['does not act once its bearer is removed', a(), jeering({ state: { removed: true } }), 3],
  [
    'does not act once an earlier trigger of the same moment has removed its bearer',
    a(having(define('smite', on('hits', {}, { type: 'remove', to: { where: { named: 'c' } } })))),
    jeering(),
    3,
  ],
  [
    'does not act while it is suppressed',
    a(having(define('hush', standing({ for: {}, suppress: ['jeer'] })))),
    jeering(),
    3,
  ],
])("a bystander's trigger %s", async (_, attacker, other, hp) => expect(await hpOfAttacker(attacker, other)).toBe(hp));

const RANGE = 3;
const aura = { for: { side: 'friend', within: RANGE } };
const keen = define('keen', standing({ change: { as: 2 } }));

it.each([
  ['changes a number', standing({ ...aura, change: { as: 2 } })],
  ['grants an ability', standing({ ...aura, grant: ['keen'] })],
])(
  'an aura that %s holds just while its source lives and is in range, wherever that stood before',
  async (_, clause) => {
    const bonuses = new Set();
    await forSeeds(12, async ({ between, chance }) => {
      const [gapBefore, gapAfter, isKilled] = [between(1, 5), between(1, 5), chance(25)];
      const drummer = red('c', 9 - gapBefore, 10, having(define('drum', clause)));
      const board = { definitions: [keen], models: [a(), b(), drummer] };
      const kill = isKilled ? [effect('c', wound(3))] : [];
      const { numbers } = await playOut(board, [attack, [19]], moveTo(9 - gapAfter, 10.01, 'c'), ...kill, attack);
      const bonus = gapAfter <= RANGE && !isKilled ? 2 : 0;
      expect(numbers).toEqual([10 + bonus]);
      bonuses.add(bonus);
    });
    expect(bonuses.size).toBe(2);
  },
);
