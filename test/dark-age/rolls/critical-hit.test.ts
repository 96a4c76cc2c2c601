import { expect, it } from 'vitest';
import { flamer, rifle, shoot, strike } from '../scene.ts';

const onWound = [{ type: 'panic' }];

it('a 1 costs 1 HP with no save, and onWound applies', async () => {
  const ruling = await strike({ onWound, multiplier: 3 }, [1]);
  expect(ruling.state('b')).toMatchObject({ hp: 2, morale: 'panic' });
  expect(ruling.houseRulings).toEqual([{ rule: 'critical-hit', option: 'criticalHit', value: 'no-save' }]);
});

it('with criticalHit: ordinary a 1 is a hit that can be saved, and the option is listed', async () => {
  const ruling = await strike({ onWound }, [1, 5], {}, { criticalHit: 'ordinary' });
  expect(ruling).toMatchObject({ outcomes: ['hit', 'pass'], options: ['criticalHit'] });
  expect(ruling.state('b')).toEqual({ hp: 3, ap: 3 });
});

it('a 2 is an ordinary hit, which the option does not touch', async () => {
  expect(await strike({}, [2, 5])).toMatchObject({ outcomes: ['hit', 'pass'], options: [] });
});

it('a shot is critical too, but a template never is', async () => {
  expect((await shoot(rifle, 3, [1])).outcomes).toEqual(['critical']);
  expect(await shoot(flamer, 3, [1, 5])).toMatchObject({ outcomes: ['hit', 'pass'], options: [] });
});
