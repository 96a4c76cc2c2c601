import { expect } from 'vitest';
import { AWKWARD_NAMES, keyedBy } from '../support/awkward-names.ts';
import { trooper } from '../support/games.ts';
import { browserTest, REFUSALS, textOf, useSite } from './browser.ts';
import { loadFile, model, press, targetNumber } from './table.ts';

const site = useSite();

browserTest('the page shows and plays names such as toString and __proto__ like any other', async () => {
  const page = await site.open(`/#/table?${new URLSearchParams(keyedBy(AWKWARD_NAMES, '1'))}`, {
    expectedErrors: REFUSALS,
  });
  const models = AWKWARD_NAMES.map((id, index) =>
    trooper(id, index % 2 ? '__proto__' : 'toString', 4 + 2.5 * index, {
      weapons: [{ id, as: 8, pw: 5, rn: 14 }],
      abilities: [id],
      state: { counters: keyedBy([id], 2) },
      meta: keyedBy(AWKWARD_NAMES, 1),
    }),
  );
  const terrain = AWKWARD_NAMES.map((id, index) => ({
    id,
    shape: { type: 'circle', x: 4 + 2.5 * index, y: 30, radius: 1 },
  }));
  const [actor, target] = AWKWARD_NAMES;
  await loadFile(page, { board: { models, terrain }, action: { type: 'attack', actor, target } });
  await model(page, '__proto__').waitFor();
  await textOf(targetNumber(page)).toMatch(/^\d+$/);
  await press(page, 'Roll');
  await textOf(page.locator('.steps')).toContain(`${actor} rolls`);
  const shown = await page.locator('body').textContent();
  for (const name of ['toString', '__proto__', 'constructor']) expect(shown).toContain(`${name} ×2`);
  expect(shown).not.toMatch(/native code|\[object|undefined/);
});
