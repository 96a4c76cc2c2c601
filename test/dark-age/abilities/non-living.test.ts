import { expect, it } from 'vitest';
import { strike } from '../scene.ts';

const machine = { abilities: ['Non-Living'] };

it('it escapes Panic, Bleed and Paralyzing Poison', async () => {
  expect(
    (await strike({ abilities: ['Victimize', 'Bleed', 'Paralyzing Poison'] }, [5, 2], machine)).state('b'),
  ).toEqual({ hp: 3, ap: 3 });
});

it('it is still stunned, burned and wounded', async () => {
  expect((await strike({ abilities: ['Stun', 'Fire'] }, [5, 15], machine)).state('b')).toMatchObject({
    hp: 2,
    counters: { stun: 1, fire: 1 },
  });
});
