import { expect, it } from 'vitest';
import { post } from '../../support/api.ts';
import { a, armed, attack, b, legalActions, moveTo, playOut, rifle, rule, shoot, sword } from '../scene.ts';

const gun = {
  ...rifle,
  rf: 2,
  modes: [
    { id: 'burst', attacks: 2, rn: 6 },
    { id: 'slug', as: 5, pw: 9 },
  ],
};
const pistol = { id: 'pistol', as: 3, pw: 3, rn: 8 };
const inMode = (mode) => ({ ...attack, mode });

it('without a mode the attack is illegal, for that reason alone', async () => {
  expect((await shoot(gun, 3)).broken).toEqual(['select-fire']);
  expect((await rule([armed(gun, sword), b(3)], attack)).broken).toEqual(['select-fire']);
});

it('a mode replaces the fields that it has and keeps the rest', async () => {
  expect((await rule([armed(gun), b(3)], inMode('slug'), [5])).numbers).toEqual([9, 5]);
  expect((await rule([armed(gun), b(7)], inMode('burst'))).broken).toEqual(['ranged']);
});

it('each action may use another mode, and they share the rate of fire', async () => {
  const ruling = await playOut([armed(gun), b(3)], [inMode('burst'), [15, 15]], [inMode('slug'), [15]]);
  expect((await rule(ruling.board, inMode('burst'))).broken).toEqual(['rate-of-fire']);
});

it('a group does not attack without the mode of a weapon that could be used', async () => {
  const group = armed({ ...gun, group: 'g' }, { ...pistol, group: 'g' });
  expect((await rule([group, b(3)], attack)).broken).toEqual(['select-fire']);
  expect((await rule([group, b(3)], { ...attack, weapon: 'pistol' })).broken).toEqual(['select-fire']);
  expect((await rule([group, b(3)], inMode('slug'), [15, 15])).numbers).toEqual([9, 7]);
});

it('a weapon that no mode would make usable is skipped', async () => {
  const group = armed({ ...gun, group: 'g' }, { ...sword, group: 'g' });
  expect((await rule([group, b()], attack)).numbers).toEqual([10]);
  expect((await rule([group, b(3)], moveTo(13))).numbers).toEqual([11]);
});

it('the answer to the choice of weapon can bring the mode, and is illegal without it', async () => {
  const answering = (answer) => rule([armed(gun, pistol), b(3)], attack, [], { 'a.weapon': answer });
  expect((await answering({ option: 'rifle', mode: 'slug' })).numbers).toEqual([9]);
  expect((await answering('rifle')).broken).toEqual(['select-fire']);
  expect((await answering('pistol')).numbers).toEqual([7]);
});

it('a move into contact asks for the mode', async () => {
  const ruling = await rule([armed({ ...sword, modes: [{ id: 'cut' }, { id: 'thrust' }] }), b(3)], moveTo(13));
  expect(ruling.need.options.map(({ mode }) => mode)).toEqual(['cut', 'thrust']);
});

it('an unknown mode is refused', async () => {
  const { status, body } = await post('/v1/dark-age/resolve', {
    board: { models: [armed(gun), b(3)] },
    action: inMode('auto'),
  });
  expect([status, body.errors[0].pointer]).toEqual([422, '/action/mode']);
});

it('legal-actions lists each mode that reaches, once for its group', async () => {
  const group = a({
    weapons: [
      { ...pistol, group: 'g' },
      { ...gun, group: 'g' },
    ],
    state: { ap: 1 },
  });
  expect(await legalActions([group, b(7)], 'a')).toEqual([{ ...inMode('slug'), weapon: 'rifle' }]);
});
