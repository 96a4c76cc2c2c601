import { expect, it } from 'vitest';
import { armed, attack, b, blue, flamer, red, rule } from '../scene.ts';

const models = [armed(flamer), b(5), red('far', 10, 16), blue('near', 10, 13)];

it('it rolls a direction, then at everyone covered that way, then the shooter takes a hit', async () => {
  const ruling = await rule(models, attack, [18, 90, 5, 15, 15, 15]);
  expect(ruling.purposes).toEqual(['to-hit', 'direction', 'to-hit', 'save', 'to-hit', 'save']);
  expect(ruling.templates.at(-1)).toMatchObject({ direction: 90, covers: ['near', 'far'] });
  expect(['near', 'far', 'a', 'b'].map(ruling.hp)).toEqual([2, 3, 2, 3]);
});

it('those rolls have no aim and cannot malfunction', async () => {
  const ruling = await rule(models, { ...attack, aim: true }, [18, 90, 20, 19, 2]);
  expect(ruling).toMatchObject({ numbers: [12, 10, 10, 10], outcomes: ['malfunction', 'miss', 'miss', 'pass'] });
});

it('the target is rolled at again if the template falls on it', async () => {
  expect((await rule(models, attack, [18, 360, 15, 2])).targets).toEqual(['b', 'b']);
});

it('with nobody covered only the shooter is hit', async () => {
  expect((await rule(models, attack, [20, 180, 2])).savers).toEqual(['a']);
});
