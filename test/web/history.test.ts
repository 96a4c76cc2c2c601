/** What is typed, rolled and chosen outlasts slips of the finger, Back, a reload and a bad connection. */
import { expect } from 'vitest';
import { ATTACK, BOARDS } from '../support/games.ts';
import { browserTest, linkedDocument, PHONE, REFUSALS, tableAt, textOf, useSite } from './browser.ts';
import { cut, hang, slowDown, stall } from './connection.ts';
import {
  button,
  enterFaces,
  isInSight,
  model,
  press,
  tap,
  tapTwice,
  targetNumber,
  typeInto,
  unfold,
  verdict,
} from './table.ts';

const site = useSite();
const open = (address = '/#/table') => site.open(address, { ...PHONE, expectedErrors: REFUSALS });
const steps = (page) => page.locator('.steps');

browserTest('a refused face leaves no trace, through Undo and through a reload', async () => {
  const page = await open();
  await press(page, 'Real dice');
  await enterFaces(page, 20, '77');
  await textOf(page.getByRole('alert')).toContain('77, which a d20 does not have');
  expect(await isInSight(page.getByRole('alert'))).toBe(true);

  await page.reload();
  await textOf(verdict(page)).toContain('to hit Brute');
  expect(await page.getByRole('alert').count()).toBe(0);
  await enterFaces(page, 20, '7o');
  await page.getByRole('alert').waitFor();
  await enterFaces(page, 20, '7');
  await textOf(verdict(page)).toContain('to save');

  await press(page, 'Undo');
  await textOf(verdict(page)).toContain('to hit Brute');
  await enterFaces(page, 20, '17');
  await textOf(verdict(page)).toContain('a miss');
  await textOf(page.locator('.die')).toBe('17');
});

browserTest('a link with a face that no die has opens before its dice', async () => {
  const page = await open(tableAt('dark-age', { board: BOARDS['dark-age'], action: ATTACK, dice: { faces: [77] } }));
  await textOf(targetNumber(page)).toBe('12');
  await button(page, 'Roll').waitFor();
});

browserTest('a reload keeps the selection, a roll just made and Undo', async () => {
  const page = await open(tableAt('dark-age', { board: BOARDS['dark-age'] }));
  await tap(model(page, 'ann'));
  await page.reload();
  await textOf(page.locator('.roster [aria-pressed=true]')).toContain('ann');

  await tap(model(page, 'bob'));
  const rolled = page.waitForRequest((request) => request.postDataJSON()?.dice?.seed);
  await press(page, 'Roll');
  const { dice } = (await rolled).postDataJSON();
  const rolledAgain = page.waitForRequest((request) => request.postDataJSON()?.dice?.seed);
  await page.reload();
  expect((await rolledAgain).postDataJSON().dice).toEqual(dice);
  await textOf(steps(page)).toContain('ann rolls');

  await press(page, 'Undo');
  await textOf(verdict(page)).toContain('ann needs 12');
});

browserTest('the address is a link to the screen, also after Back across a change of language', async () => {
  const page = await open('/?lang=en#/table');
  await press(page, 'Roll');
  await textOf(steps(page)).toContain('Rifleman rolls');
  const dice = await page.locator('.die').allTextContents();
  await tap(page.getByRole('link', { name: 'Ask', exact: true }));
  await press(page, 'RU: Русский');
  await page.goBack();
  await textOf(steps(page)).toContain('выбрасывает');

  await expect.poll(() => linkedDocument(page.url())?.dice).toBeDefined();
  const other = await open(page.url());
  await textOf(other.locator('.die')).toBe(dice.join('\n'));
  await page.reload();
  await textOf(steps(page)).toContain('выбрасывает');
});

browserTest('Back closes an open rule, a reload keeps it, and the page lives on', async () => {
  const page = await open();
  await tap(page.getByRole('link', { name: 'Cover', exact: true }).first());
  await page.reload();
  await textOf(page.getByRole('dialog')).toContain('Terrain between shooter and target');
  await page.goBack();
  await page.locator('dialog').waitFor({ state: 'detached' });

  await tap(page.getByRole('link', { name: 'Aiming', exact: true }).first());
  await tapTwice(button(page, 'Close'));
  await press(page, 'Roll');
  await textOf(steps(page)).toContain('Rifleman rolls');
});

browserTest('a link asks before it replaces a table that was played on, and Undo brings that back', async () => {
  const page = await open(tableAt('dark-age', { board: BOARDS['dark-age'], action: ATTACK }));
  await press(page, 'Roll');
  await textOf(steps(page)).toContain('ann rolls');

  await page.goto(`${site.origin}/#/ask?ruleset=dark-age&question=attack&as=8&df=4`);
  await tap(page.getByRole('link', { name: 'Open on the table' }));
  await press(page, 'Keep my table');
  await textOf(steps(page)).toContain('ann rolls');

  await page.goto(`${site.origin}/#/table?ruleset=dark-age&example=spray`);
  await press(page, 'Replace it');
  await model(page, 'ann').waitFor({ state: 'detached' });
  await press(page, 'Undo');
  await textOf(steps(page)).toContain('ann rolls');

  await page.goto(`${site.origin}${tableAt('dark-age', { board: BOARDS['dark-age'] }).slice(0, -20)}`);
  await textOf(page.getByRole('dialog')).toContain('damaged or cut short');
  await press(page, 'Keep my table');
  await textOf(steps(page)).toContain('ann rolls');
});

browserTest(
  'a house ruling is switched in words where it is shown, keeps the dice, and holds for the next example',
  async () => {
    const page = await open();
    await press(page, 'Real dice');
    await enterFaces(page, 20, '7 20');
    await textOf(verdict(page)).toContain('Brute loses 1 HP');
    const ruling = page.getByLabel('A 20 on a save').first();
    await ruling.selectOption({ label: 'one more wound' });
    await textOf(verdict(page)).toContain('Brute loses 2 HP');

    await unfold(page, 'Another table');
    await page.getByLabel('Examples…').selectOption('charge');
    await press(page, 'Replace it');
    await unfold(page, 'House options');
    await expect.poll(() => page.getByLabel('A 20 on a save').last().inputValue()).toBe('extra-wound');
  },
);

browserTest('a house ruling that arrives late, or is tried again later, takes back no roll', async () => {
  const page = await open();
  await unfold(page, 'House options');
  await textOf(targetNumber(page)).toBe('10');
  const mend = await stall(page, (url) => url.pathname.endsWith('/validate'));
  await page.getByLabel('A 20 on a save').last().selectOption({ label: 'one more wound' });
  await press(page, 'Real dice');
  await enterFaces(page, 20, '7 20');
  await textOf(verdict(page)).toContain('Brute loses 1 HP');
  mend();
  await textOf(page.getByRole('alert')).toContain('The table changed meanwhile');
  const reconnect = await cut(page);
  await page.getByLabel('A 20 on a save').last().selectOption({ label: 'one more wound' });
  await button(page, 'Try again').waitFor();
  await reconnect();
  await press(page, 'Undo');
  await enterFaces(page, 20, '2 20');
  await textOf(verdict(page)).toContain('Brute loses 1 HP');
  await press(page, 'Try again');
  await textOf(verdict(page)).toContain('Brute loses 2 HP');
  await textOf(page.locator('.die')).toBe('2\n20');
});

browserTest('a face that is half typed outlasts a change of language', async () => {
  const page = await open();
  await press(page, 'Real dice');
  await typeInto(page.getByLabel('d20, as rolled'), '1');
  await press(page, 'RU: Русский');
  await textOf(verdict(page)).toMatch(/[а-я]/);
  expect(await page.locator('.faces input').inputValue()).toBe('1');
});

browserTest('a face that was typed ahead is not used after a choice, and the roster says what it shows', async () => {
  const page = await open('/#/table?ruleset=anima-tactics&example=counterattack');
  await press(page, 'Real dice');
  await tap(page.getByRole('button', { name: 'Counterattack' }));
  await enterFaces(page, 10, '4 7 9');
  await tap(page.getByRole('button', { name: 'Attack at -2' }));
  await textOf(page.locator('.panel')).toContain('As it was before this action');
  await tap(page.getByRole('button', { name: 'Do not react' }));
  await page.getByLabel('d10, as rolled').waitFor();
  await textOf(page.locator('.die')).toBe('4\n7');
});

browserTest('a double tap on Roll shows its result, and on a choice answers only that choice', async () => {
  const page = await open('/#/table?ruleset=anima-tactics&example=counterattack');
  await tapTwice(button(page, 'Real dice'), () => textOf(verdict(page)).toContain('How does Warden react'));
  await tap(page.getByRole('button', { name: 'Counterattack' }));
  await enterFaces(page, 10, '4 7');
  const attack = page.getByRole('button', { name: 'Attack at -2' });
  await tapTwice(attack, () => textOf(verdict(page)).toContain('How does Duelist react'));
  await textOf(verdict(page)).toContain('How does Duelist react');

  const turn = await open(tableAt('dark-age', { board: BOARDS['dark-age'], action: ATTACK }));
  await tapTwice(button(turn, 'Roll'), () => button(turn, 'End activation').waitFor());
  await textOf(verdict(turn)).toContain('ann attacks bob');
  await textOf(turn.locator('.standing')).toContain('ann, 2 AP');
});

browserTest('on a slow connection a face that is entered twice counts once', async () => {
  const page = await open();
  await press(page, 'Real dice');
  await slowDown(page);
  await enterFaces(page, 20, '7');
  await page.keyboard.press('Enter');
  await textOf(verdict(page)).toContain('to save');
  await textOf(page.locator('.die')).toBe('7');
});

browserTest('a cut connection loses no face, and a hung request says so and ends', async () => {
  const page = await open();
  await press(page, 'Real dice');
  await textOf(verdict(page)).toContain('to hit Brute');
  const mend = await cut(page);
  await enterFaces(page, 20, '7');
  await textOf(page.getByRole('alert')).toContain('does not answer');
  expect(await isInSight(button(page, 'Try again'))).toBe(true);
  await mend();
  await press(page, 'Try again');
  await textOf(verdict(page)).toContain('to save');

  await page.clock.install();
  const free = await hang(page);
  await enterFaces(page, 20, '12');
  await page.clock.fastForward(3000);
  await textOf(page.locator('.slow')).toBe('Waiting for the server…');
  await page.clock.fastForward(15_000);
  await textOf(page.getByRole('alert')).toContain('does not answer');
  await free();
  await press(page, 'Try again');
  await textOf(verdict(page)).toContain('Brute loses 1 HP');
});
