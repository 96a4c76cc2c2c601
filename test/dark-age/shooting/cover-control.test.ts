import { expect, it } from 'vitest';
import { rifle, shoot, wall } from '../scene.ts';

/** The near face of the wall is `gap` from the base of the shooter. */
const pastWall = (gap, options = undefined) =>
  shoot(rifle, 3.5, [], { terrain: [wall(10.75 + gap, { cover: 'heavy' })], options });

it('a piece exactly 1" from the base is controlled, and one 1.01" away is not', async () => {
  expect(await pastWall(1)).toMatchObject({
    numbers: [12],
    houseRulings: [{ rule: 'cover-control', option: 'coverControlRange', value: 1 }],
  });
  expect((await pastWall(1.01)).numbers).toEqual([8]);
});

it('the option sets the range', async () => {
  expect((await pastWall(2, { coverControlRange: 2 })).numbers).toEqual([12]);
  expect((await pastWall(0.5, { coverControlRange: 0 })).numbers).toEqual([8]);
});

it('the target gains nothing and loses nothing by controlling it', async () => {
  expect((await pastWall(3)).numbers).toEqual([8]);
});

it('with no cover between them the option is not listed', async () => {
  expect((await shoot(rifle, 3, [], { terrain: [wall(9, { cover: 'heavy' })] })).options).toEqual([]);
});
