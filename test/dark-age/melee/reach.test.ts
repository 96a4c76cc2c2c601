import { expect, it } from 'vitest';
import { a, armed, attack, b, blue, charge, moveTo, pike, red, rule, sword, wall } from '../scene.ts';

const lancer = (card = {}) => a({ weapons: [{ ...pike, attacks: 2 }], ...card });

it('it attacks at exactly 2" with every roll, and farther breaks this rule', async () => {
  expect((await rule([lancer(), b(2)], attack, [15, 15])).numbers).toEqual([10, 10]);
  expect((await rule([lancer(), b(2.01)], attack)).violations).toMatchObject([
    { rule: 'reach', measured: 2.01, limit: 2 },
  ]);
});

it('it needs sight, takes no cover, and works while engaged', async () => {
  const across = (kind) => rule({ models: [lancer(), b(2), blue('c', 9, 10)], terrain: [wall(12.2, kind)] }, attack);
  expect((await across({ blocksSight: true })).broken).toEqual(['sight']);
  expect((await across({ cover: 'heavy' })).numbers).toEqual([10]);
});

it('a charge that cannot make contact goes as far as it can and rolls once', async () => {
  const ruling = await rule([lancer(), b(6)], charge, [11, 9]);
  expect([ruling.numbers, ruling.model('a').x]).toEqual([[11, 9], 14]);
});

it('a charge that cannot come within 2" breaks movement', async () => {
  expect((await rule([lancer(), b(6.01)], charge)).broken).toEqual(['movement']);
});

it('a charge that can make contact does, and makes every roll', async () => {
  expect((await rule([lancer(), b(4)], charge, [15, 15])).model('a').x).toBe(14);
});

it('rough ground shortens how far it can go', async () => {
  const ruling = await rule(
    { models: [lancer(), b(4.5)], terrain: [wall(12, { movement: 'rough' }, { width: 1 })] },
    charge,
    [15],
  );
  expect(ruling.model('a').x).toBe(13);
});

it('a path may stop within 2", and beyond that breaks this rule', async () => {
  const stopAt = (x, faces) => rule([lancer(), b(3)], { ...charge, path: [{ x, y: 10 }] }, faces);
  expect((await stopAt(11, [15])).status).toBe('resolved');
  expect((await stopAt(10.9)).broken).toEqual(['reach']);
});

it('short of contact a group rolls once, with a weapon that reaches, and the named weapon must be usable', async () => {
  const weapons = [sword, { ...pike, as: 2 }, { ...pike, id: 'hook', rf: 0 }].map((weapon) => ({
    ...weapon,
    group: 'all',
  }));
  const ruling = await rule([a({ weapons }), b(5)], charge, [15]);
  expect([ruling.numbers, ruling.state('a').used]).toEqual([[7], { pike: 1 }]);
  expect((await rule([a({ weapons }), b(5)], { ...charge, weapon: 'hook' })).broken).toEqual(['rate-of-fire']);
});

it('a bearer that names its sword must make contact', async () => {
  expect((await rule([armed(sword, pike), b(5)], { ...charge, weapon: 'sword' })).broken).toEqual(['movement']);
  expect((await rule([armed(sword, pike), b(5)], charge)).numbers).toEqual([11]);
});

it('a bearer charges each enemy once a round, with whatever weapon', async () => {
  const models = [a({ weapons: [pike, sword], state: { charged: ['b'] } }), b(2), blue('c', 7, 10)];
  expect((await rule(models, { ...charge, weapon: 'sword' })).broken).toEqual(['reach']);
  expect(await rule(models, moveTo(12))).toMatchObject({ status: 'resolved', purposes: [] });
  expect((await rule(models, { ...charge, target: 'c', weapon: 'pike' }, [15])).state('a').charged).toEqual(['b', 'c']);
});

it('a plain move that ends within 2" is only a move', async () => {
  expect(await rule([lancer(), b(5)], moveTo(14))).toMatchObject({ status: 'resolved', purposes: [] });
});

it('it receives gang-up at a distance, and gives it only in contact', async () => {
  expect((await rule([lancer(), b(2), red('f', 14, 10)], attack, [5])).numbers).toEqual([11, 9]);
  expect((await rule([a(), b(), red('f', 13, 10, { weapons: [pike] })], attack)).numbers).toEqual([10]);
});
