import { beforeAll, expect } from 'vitest';
import { cost, force, roster, selection, xmlOf } from '../support/battlescribe.ts';
import { statLine } from '../support/invented-cards.ts';
import { browserTest, PHONE, REFUSALS, textOf, useSite } from './browser.ts';
import { cut, slowDown } from './connection.ts';
import { startWorker } from './stored-games.ts';
import { button, model, press, tap, tapTwice, typeInto, unfold } from './table.ts';

const site = useSite();
const open = (address) => site.open(address, { ...PHONE, expectedErrors: REFUSALS });

const SHEET = `Name,Cost,AP,DF,AR,MV,PS,HP,Availability,Abilities
Captain,90,3,3,17,4,15,3,C,"Parry, Moon Dance"
<b>Warden</b>,60,3,4,15,4,13,2,,
Smudge,10,many,4,15,4,13,2,,`;

beforeAll(() => site.origin && startWorker(site));

const choose = (part, ...contents) =>
  part.locator('input[name=cards]').setInputFiles(
    contents.map((content, index) => ({
      name: `file-${index}`,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  );

async function boardOnTable(page) {
  await unfold(page, 'Share and save');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save JSON')]);
  return JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray())).board;
}

browserTest('two sheets become checked forces and a match to deploy, and nothing is lost on the way', async () => {
  const page = await open('/');
  await unfold(page, 'House options');
  await typeInto(page.getByLabel('Rounds in a game'), '3');
  await Promise.all([page.waitForResponse('**/validate'), page.keyboard.press('Enter')]);
  await tap(button(page.locator('.status'), 'New match'));
  await page.getByLabel('Scenario').selectOption('flag');
  await typeInto(page.getByLabel('Points limit'), '2o');
  await textOf(page.getByRole('alert')).toBe('This takes a number above 0.');
  await typeInto(page.getByLabel('Points limit'), '220');
  await typeInto(page.getByLabel('Red: name'), 'Anna');
  const [anna, blue] = ['Anna', 'Blue'].map((name) => page.getByRole('region', { name }));

  await choose(anna, SHEET);
  await textOf(anna.locator('.cards > li').first()).toMatch(/Applied: Parry\s+Not applied: .*Moon Dance/);
  await textOf(anna.locator('.skipped')).toMatch(/Smudge: .*many/);
  await unfold(anna, 'What Captain can do');
  await textOf(anna.locator('.explanation')).toMatch(/^Parry\. /);
  await tapTwice(button(anna, 'More: Captain'));
  await textOf(anna.locator('.force-check')).toMatch(/not legal.*Captain is unique/s);
  expect(await button(anna, 'Use this force').isDisabled()).toBe(true);
  await tap(anna.getByRole('link', { name: 'Unique characters' }));
  await textOf(page.getByRole('dialog')).toContain('at most once');
  await page.goBack();

  const mendSlow = await slowDown(page, 100);
  await tap(button(anna, 'Less: Captain'));
  await tapTwice(button(anna, 'More: <b>Warden</b>'));
  await choose(anna, '<html></html>');
  await textOf(anna.getByRole('alert')).toContain('no roster, catalogue or game system');
  await mendSlow();
  await page.reload();
  await textOf(anna.locator('.force-check')).toMatch(/is legal.*210 of 220.*Captain, <b>Warden<\/b> ×2/s);
  await tapTwice(button(anna, 'Use this force'));

  const mendCut = await cut(page);
  await choose(blue, SHEET);
  await textOf(blue.getByRole('alert')).toContain('The server does not answer');
  await mendCut();
  await tap(button(blue, 'Try again'));
  await tap(button(blue, 'More: Captain'));
  await tap(button(blue, 'Use this force'));

  await typeInto(page.getByLabel('Points limit'), '200');
  await textOf(anna.locator('.force-check')).toContain('not legal');
  expect(await button(page, 'Start the match').isDisabled()).toBe(true);
  await typeInto(page.getByLabel('Points limit'), '210');
  await press(page, 'Start the match');
  await press(page, 'Replace it');
  const board = await boardOnTable(page);
  expect(board).toMatchObject({
    scenario: { id: 'flag', objectives: [{ name: 'Flag' }] },
    options: { rounds: 3, forceLimit: 210 },
  });
  expect(board.sides.map(({ name }) => name)).toEqual(['Anna', 'Blue']);
  expect(board.models.map(({ id, x }) => [id, x])).toEqual(
    ['red-1', 'red-2', 'red-3', 'blue-1'].map((id) => [id, undefined]),
  );
  await textOf(page.locator('.standing')).toMatch(/deploy/i);
});

browserTest('a roster comes picked, and is added to a board that is being set up under ids of its own', async () => {
  const page = await open('/#/table?ruleset=anima-tactics&mode=setup');
  const agents = selection('Reed Agent', 'model', 2, statLine('Reed Agent'), cost(50));
  await unfold(page, 'Import your own models');
  for (const id of ['red-2', 'red-4']) {
    await choose(page, xmlOf(roster('Anima Tactics', force(agents))));
    await textOf(page.locator('.force-check')).toBe('Reed Agent ×2');
    await tapTwice(button(page, 'Add to the table'), () => model(page, id).waitFor());
  }
  const added = (await boardOnTable(page)).models.filter(({ name }) => name.startsWith('Reed Agent'));
  expect(added.map(({ name }) => name)).toEqual([1, 2, 3, 4].map((number) => `Reed Agent #${number}`));
  expect(new Set(added.map(({ x, y }) => `${x} ${y}`)).size).toBe(4);
  expect(await page.locator('.cards > li').count()).toBe(1);
});
