import { expect, it } from 'vitest';
import { a, act, attack, b, charge, holding, moveTo, playOut, rule, strike, sword } from '../scene.ts';

const fallen = (card = {}) => a({ ...holding({ prone: 1 }), ...card });

it('a prone model cannot move, attack or charge, and the fault is listed once', async () => {
  for (const [action, gap] of [
    [moveTo(8), 2],
    [attack, 0],
    [charge, 2],
  ]) {
    expect((await rule([fallen(), b(gap)], action)).violations).toMatchObject([{ rule: 'prone' }]);
  }
});

it('standing costs 1 AP, and only a prone model can', async () => {
  expect((await playOut([fallen(), b()], act('stand'), [attack, [15]])).state('a').ap).toBe(1);
  expect((await rule([a()], act('stand'))).broken).toEqual(['prone']);
});

it('it is attacked as usual, and can rally', async () => {
  expect((await strike({}, [5], holding({ prone: 1 }))).numbers).toEqual([10, 10]);
  expect((await rule([a(holding({ prone: 1 }, { morale: 'panic' }))], act('rally'))).numbers).toEqual([10]);
});

it('a charger that is knocked down on the way loses its attack', async () => {
  const guard = b(3, { weapons: [{ ...sword, abilities: ['KP(10)'] }], ...holding({ hold: 1 }) });
  const ruling = await rule([a(), guard], charge, [5, 2, 2], { 'b.reaction': 'attack' });
  expect(ruling).toMatchObject({ status: 'resolved', targets: ['a'] });
});
