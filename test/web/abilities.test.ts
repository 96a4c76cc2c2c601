import { expect } from 'vitest';
import { boardWith } from '../support/definitions.ts';
import { ATTACK, BOARDS } from '../support/games.ts';
import { EIGHT_BLASTS } from '../support/heavy.ts';
import { browserTest, PHONE, REFUSALS, tableAt, textOf, useSite } from './browser.ts';
import { loadFile, model, press, tap, verdict } from './table.ts';

const site = useSite();

async function openWith(request) {
  const page = await site.open('/', { expectedErrors: REFUSALS });
  await loadFile(page, request);
  await model(page, request.board.models[0].id).waitFor();
  return page;
}

browserTest("the page asks an ability's choices, and shows its counter by its title", async () => {
  const page = await openWith({ board: boardWith('dark-age', 'cards'), action: ATTACK });
  await textOf(page.locator('.modifiers')).toContain('Keen Eye');
  await press(page, 'Roll');
  for (const name of ['Spite', 'Cold Rage']) {
    await textOf(verdict(page)).toContain(name);
    await tap(page.locator('.options').getByRole('button', { name: /^use/i }));
  }
  await page.locator('.steps').getByText('Cold Rage').first().waitFor();
  expect(await page.locator('.label.counter').allTextContents()).toEqual(['Cold Rage ×2']);
});

browserTest("the page offers an ability's action, and draws the model that it creates", async () => {
  const page = await openWith({ board: boardWith('anima-tactics', 'board'), action: ATTACK });
  await tap(page.getByRole('radio', { name: 'Summon' }));
  await press(page, 'Do it');
  await press(page, 'At the marker');
  await model(page, 'summon-1').waitFor();
  expect(await page.locator('.label.health').allTextContents()).toEqual(['40', '40', '40']);
});

browserTest('the page offers to begin an activation that starts with a roll', async () => {
  const board = boardWith('dark-age', 'cards');
  const roll = { type: 'roll', from: 1, do: [{ type: 'ap', amount: 1 }] };
  board.models[0].abilities = [{ id: 'fits', clauses: [{ type: 'trigger', on: 'activation-start', do: [roll] }] }];
  const page = await openWith({ board, action: ATTACK });
  await tap(page.getByRole('radio', { name: 'ann activates' }));
  await press(page, 'Roll');
  await textOf(page.locator('.steps')).toContain('ann gains 1 AP');
});

browserTest('the page marks odds that are only an estimate', async () => {
  const page = await openWith(EIGHT_BLASTS);
  await page.getByText('An estimate from').waitFor({ timeout: 90_000 });
  await textOf(verdict(page).locator('.chance')).toContain('≈');
});

const withSpecial = (index, special) => {
  const board = structuredClone(BOARDS['anima-tactics']);
  board.models[index].specials = [{ kind: 'effect', ap: 1, ...special }];
  return site.open(tableAt('anima-tactics', { board }), PHONE);
};
const SHIELD = [{ type: 'state', state: 'shield', level: 1 }];

browserTest('an ability that is kept up is shown by its name, never by the id of its counter', async () => {
  const page = await withSpecial(0, { id: 'veil', name: 'Ashen Veil', upkeep: 1, effects: SHIELD });
  await tap(model(page, 'ann'));
  await tap(page.getByRole('radio', { name: 'Ashen Veil.' }));
  await press(page, 'Do it');
  await textOf(page.locator('.roster')).toContain('Ashen Veil (kept up)');
  expect(await page.locator('body').textContent()).not.toMatch(/upkeep:|kept:|used:|this-round/);
});

browserTest('a reactive ability is offered to a model whose turn it is not', async () => {
  const page = await withSpecial(1, { id: 'ward', name: 'Quick Ward', reactive: true, effects: SHIELD });
  await tap(page.locator('.roster').getByRole('button', { name: 'bob' }));
  await tap(page.getByRole('radio', { name: 'Quick Ward.' }));
  await textOf(page.locator('.at-stake')).toMatch(/^Quick Ward\. .*Shield/);
  await press(page, 'Do it');
  await textOf(page.locator('.roster li', { hasText: 'bob' })).toContain('Shield');
  await textOf(page.locator('.standing')).toContain('red to');
});
