import { expect, it } from 'vitest';
import { get } from '../support/api.ts';

it.each([
  ['en', /^[A-Z][a-z ]+$/],
  ['ru', /^[А-Я][а-яё ]+$/],
])('every piece and objective of a shipped scenario has a name in %s', async (language, name) => {
  const { items } = (await get(`/v1/dark-age/scenarios?lang=${language}`)).body;
  const things = items.flatMap(({ board }) => [...board.terrain, ...(board.scenario.objectives ?? [])]);
  expect(things.length).toBeGreaterThan(40);
  for (const thing of things) expect(thing.name, thing.id).toMatch(name);
});
