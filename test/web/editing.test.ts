import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { browserTest, REFUSALS, textOf, useSite } from './browser.ts';
import { drag, enterFaces, loadFile, model, placeOf, press, targetNumber, unfold, verdict } from './table.ts';

const site = useSite();
const MARKUP = `<img src=x onerror="alert('$HOME')">`;

const faultBeside = async (page, field) => {
  await field.and(page.locator('[aria-invalid=true]')).waitFor();
  return page.locator(`[id="${await field.getAttribute('aria-describedby')}"]`).innerText();
};

async function copied(page, what) {
  await press(page, `Copy ${what}`);
  return page.locator('textarea[readonly]').inputValue();
}

browserTest('a shared link reopens the position and its ruling', async () => {
  const page = await site.open();
  await drag(page, await placeOf(page, 'brute'), { x: 18, y: 17 });
  await textOf(targetNumber(page)).toBe('12');
  await press(page, 'Roll');
  await page.getByRole('button', { name: 'Go on' }).waitFor();
  await unfold(page, 'Share');
  const link = await copied(page, 'link');

  const friend = await site.open(link);
  await textOf(friend.locator('.steps')).toBe(await page.locator('.steps').innerText());
  expect(await placeOf(friend, 'brute')).toEqual(await placeOf(page, 'brute'));
  await expect.poll(() => page.url()).toBe(link);

  await friend.goto(link.slice(0, -40));
  await textOf(friend.getByRole('alert')).toBe('This link is damaged or cut short.');
});

browserTest('markup in a name stays text, on the page and in the curl command', async () => {
  const page = await site.open();
  await unfold(page, 'Models and terrain');
  await page.getByLabel('name', { exact: true }).fill(MARKUP);
  await textOf(verdict(page)).toContain(`${MARKUP} needs 10`);
  expect(await model(page, 'gunner').textContent()).toBe(MARKUP);
  expect(await page.locator('main img').count()).toBe(0);

  await unfold(page, 'Share');
  const { stdout } = await promisify(execFile)('sh', ['-c', `${await copied(page, 'curl')} --noproxy '*'`]);
  expect(stdout).toContain(MARKUP);
});

browserTest("the API's error shows beside the field at fault, and the board keeps its last good value", async () => {
  const page = await site.open('/', { expectedErrors: REFUSALS });
  await unfold(page, 'Models and terrain');
  const assault = page.getByRole('group', { name: 'Rifle', exact: true }).getByLabel('AS', { exact: true });
  await assault.fill('many');
  expect(await faultBeside(page, assault)).toContain('whole number');
  await textOf(targetNumber(page)).toBe('10');
  await assault.fill('11');
  await textOf(targetNumber(page)).toBe('13');

  const x = page.getByLabel('x', { exact: true });
  await x.fill('21,2');
  expect(await faultBeside(page, x)).toContain('overlaps');

  await press(page, 'Real dice');
  await enterFaces(page, 20, '21');
  expect(await faultBeside(page, page.getByLabel('as rolled'))).toContain('d20');
  await enterFaces(page, 20, '18');
  await textOf(verdict(page)).toContain('a miss');
});

browserTest('models and terrain are added and removed', async () => {
  const page = await site.open();
  await unfold(page, 'Models and terrain');
  await page.getByLabel('Add a model').selectOption({ label: 'Brute' });
  await model(page, 'brute2').waitFor();
  await press(page, 'Remove');
  await model(page, 'brute2').waitFor({ state: 'detached' });

  await page.getByLabel('Add terrain').selectOption('circle');
  await page.getByLabel('blocks sight').click();
  await textOf(page.locator('.verdict.illegal')).toContain('wood');
});

browserTest('a saved file loads again, whichever game is open, and a bad one changes nothing', async () => {
  const page = await site.open('/#/table?ruleset=anima-tactics', { expectedErrors: REFUSALS });
  await unfold(page, 'Share');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save JSON')]);
  const saved = await readFile(await download.path(), 'utf8');
  await page.getByLabel('Rules').selectOption('dark-age');
  await model(page, 'gunner').waitFor();

  await unfold(page, 'Share');
  await loadFile(page, { models: [{ id: 'ghost', side: 'red' }] });
  await textOf(page.getByRole('alert')).toContain('/board/models/0/stats is required');
  await loadFile(page, 'not json');
  await textOf(page.getByRole('alert')).toContain('This is not JSON.');
  expect(await model(page, 'gunner').count()).toBe(1);

  await loadFile(page, saved.replaceAll('"x": 10,', '"X": "9",'));
  expect(await placeOf(page, 'duelist')).toEqual({ x: 9, y: 10 });
});
