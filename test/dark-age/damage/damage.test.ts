import { expect, it } from 'vitest';
import { a, armed, attack, b, blue, effect, moveTo, rule, strike, sword, wound } from '../scene.ts';

it('a failed save costs 1 HP, and the last removes the model', async () => {
  expect((await strike({}, [5, 15])).state('b')).toEqual({ hp: 2, ap: 3 });
  expect((await strike({}, [5, 15], { state: { hp: 1 } })).state('b')).toMatchObject({ hp: 0, removed: true });
});

it('a damage step gives the health really lost', async () => {
  const ruling = await rule([a(), b()], effect('b', wound(9)));
  expect(ruling.steps.filter(({ type }) => type === 'damage')).toMatchObject([{ model: 'b', amount: 3 }]);
});

it('rolls left for a removed target are not made, but those for another are', async () => {
  const models = [armed({ ...sword, attacks: 3 }), b(0, { state: { hp: 1 } }), blue('c', 9, 10)];
  expect((await rule(models, { ...attack, nextTargets: ['b', 'c'] }, [5, 15, 15])).targets).toEqual(['b', 'c']);
});

it('a model that onHit kills makes no save', async () => {
  expect(await strike({ onHit: [wound(3)] }, [5])).toMatchObject({ status: 'resolved', savers: [] });
});

it('a removed model takes up no space and engages nobody', async () => {
  const ruling = await rule([a(), b(0, { state: { removed: true } })], moveTo(11));
  expect(ruling.state('a').ap).toBe(2);
});
