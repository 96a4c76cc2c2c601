import { expect } from 'vitest';
import { boardWith } from '../support/definitions.ts';
import { ATTACK } from '../support/games.ts';
import { EIGHT_BLASTS } from '../support/heavy.ts';
import { browserTest, REFUSALS, textOf, useSite } from './browser.ts';
import { loadFile, model, press, unfold, verdict } from './table.ts';

const site = useSite();

async function openWith(request) {
  const page = await site.open('/', { expectedErrors: REFUSALS });
  await unfold(page, 'Share');
  await loadFile(page, request);
  await model(page, request.board.models[0].id).waitFor();
  return page;
}

browserTest("the page asks an ability's choices, and shows its counter by its title", async () => {
  const page = await openWith({ board: boardWith('dark-age', 'cards'), action: ATTACK });
  await textOf(page.locator('.modifiers')).toContain('Keen Eye');
  await press(page, 'Roll');
  for (const name of ['Spite', 'Cold Rage']) {
    await textOf(page.locator('.options legend')).toContain(name);
    await page.locator('.options').getByRole('button', { name: /^use/i }).click();
  }
  await page.locator('.steps').getByText('Cold Rage').first().waitFor();
  expect(await page.locator('.label.counter').allTextContents()).toEqual(['Cold Rage ×2']);
});

browserTest("the page offers an ability's action, and draws the model that it creates", async () => {
  const page = await openWith({ board: boardWith('anima-tactics', 'board'), action: ATTACK });
  await page.getByRole('radio', { name: 'Summon' }).click();
  await press(page, 'Do it');
  await page.locator('.options button').click();
  await model(page, 'summon-1').waitFor();
  expect(await page.locator('.label.health').allTextContents()).toEqual(['40', '40', '40']);
});

browserTest('the page offers to begin an activation that starts with a roll', async () => {
  const board = boardWith('dark-age', 'cards');
  const roll = { type: 'roll', from: 1, do: [{ type: 'ap', amount: 1 }] };
  board.models[0].abilities = [{ id: 'fits', clauses: [{ type: 'trigger', on: 'activation-start', do: [roll] }] }];
  const page = await openWith({ board, action: ATTACK });
  await page.getByRole('radio', { name: 'ann activates' }).click();
  await press(page, 'Roll');
  await textOf(page.locator('.steps')).toContain('ann gains 1 AP');
});

browserTest("editing a card's abilities keeps those that it defines", async () => {
  const page = await openWith({ board: boardWith('dark-age', 'cards'), action: ATTACK });
  await unfold(page, 'Models and terrain');
  const field = page.getByLabel('abilities');
  expect(await field.inputValue()).toBe('keen, rage, memo, summon, smoke');
  await field.fill('keen, Oddity');
  await textOf(page.locator('.caveats')).toContain('Oddity');
  await textOf(page.locator('.modifiers')).toContain('Keen Eye');
});

browserTest('the page marks odds that are only an estimate', async () => {
  const page = await openWith(EIGHT_BLASTS);
  await page.getByText('An estimate from').waitFor({ timeout: 90_000 });
  await textOf(verdict(page).locator('.chance')).toContain('≈');
});
