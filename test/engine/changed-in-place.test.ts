import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { resolve } from '../../src/index.ts';

const example = (name) => JSON.parse(readFileSync(new URL(`../../examples/${name}.json`, import.meta.url), 'utf8'));

function expectChangeToCount(ruleset, request, change) {
  const before = JSON.stringify(resolve(ruleset, request).steps);
  change(request.board);
  const { steps } = resolve(ruleset, request);
  expect(steps).toEqual(resolve(ruleset, structuredClone(request)).steps);
  expect(JSON.stringify(steps)).not.toBe(before);
}

it('a special that a program changes between two rulings counts as changed', () =>
  expectChangeToCount('anima-tactics', example('anima-tactics/lantern-watch'), ({ models }) => {
    models.find(({ id }) => id === 'wren').specials[0].attack = 5;
  }));

it('terrain that a program changes between two rulings counts as changed', () =>
  expectChangeToCount('dark-age', example('dark-age/aimed-shot'), ({ terrain }) => {
    terrain[0].cover = 'none';
  }));
