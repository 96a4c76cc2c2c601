import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { browserTest, REFUSALS, textOf, useSite } from './browser.ts';
import { button, drag, loadFile, model, placeOf, press, targetNumber, unfold, verdict } from './table.ts';

const site = useSite();
const MARKUP = `<img src=x onerror="alert('$HOME')">`;

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function copied(page, what) {
  await press(page, `Copy ${what}`);
  await button(page, 'Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

browserTest('a shared link reopens the position and its ruling', async () => {
  const page = await site.open('/', CLIPBOARD);
  await press(page, 'Set up');
  await drag(page, await placeOf(page, 'brute'), { x: 18, y: 17 });
  await textOf(targetNumber(page)).toBe('12');
  await press(page, 'Play');
  await press(page, 'Roll');
  await page.locator('.steps').waitFor();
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
  const page = await site.open('/#/table?mode=setup', CLIPBOARD);
  await page.getByLabel('Name', { exact: true }).first().fill(MARKUP);
  await press(page, 'Apply');
  await textOf(verdict(page)).toContain(`${MARKUP} needs 10`);
  expect(await model(page, 'gunner').textContent()).toBe(MARKUP);
  expect(await page.locator('main img').count()).toBe(0);

  await unfold(page, 'Share');
  const { stdout } = await promisify(execFile)('sh', ['-c', `${await copied(page, 'curl')} --noproxy '*'`]);
  expect(stdout).toContain(MARKUP);
});

browserTest('a saved file loads again, whichever game is open, and a bad one changes nothing', async () => {
  const page = await site.open('/#/table?ruleset=anima-tactics', { expectedErrors: REFUSALS });
  await unfold(page, 'Share');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save JSON')]);
  const saved = await readFile(await download.path(), 'utf8');
  await unfold(page, 'Another table');
  await page.getByLabel('Rules').selectOption('dark-age');
  await model(page, 'gunner').waitFor();

  await loadFile(page, { models: [{ id: 'ghost', side: 'red' }] });
  await textOf(page.getByRole('alert')).toContain('/board/models/0/stats is required');
  await loadFile(page, 'not json');
  await textOf(page.getByRole('alert')).toContain('This is not JSON.');
  expect(await model(page, 'gunner').count()).toBe(1);

  await loadFile(page, saved.replaceAll('"x": 10,', '"X": "9",'));
  expect(await placeOf(page, 'duelist')).toEqual({ x: 9, y: 10 });
});
