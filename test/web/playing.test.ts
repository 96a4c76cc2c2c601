import { expect } from 'vitest';
import { browserTest, PHONE, textOf, useSite } from './browser.ts';
import {
  drag,
  dragByFinger,
  enterFaces,
  model,
  onScreen,
  placeOf,
  press,
  targetNumber,
  unfold,
  verdict,
} from './table.ts';

const site = useSite();

browserTest(
  'dragging a model out of cover and back behind it changes the target number, and can be undone',
  async () => {
    const page = await site.open();
    await textOf(targetNumber(page)).toBe('10');
    await drag(page, await placeOf(page, 'brute'), { x: 18, y: 17 });
    await textOf(targetNumber(page)).toBe('12');
    await textOf(page.locator('.modifiers')).not.toContain('light cover');

    await drag(page, await placeOf(page, 'brute'), { x: 21, y: 11 });
    await textOf(targetNumber(page)).toBe('10');
    await textOf(page.locator('.modifiers')).toContain('light cover (fence)');
    await page.getByRole('link', { name: 'Cover', exact: true }).click();
    await textOf(page.getByRole('dialog')).toContain('Terrain between shooter and target');
    await page.keyboard.press('Escape');

    await press(page, 'Undo');
    await textOf(targetNumber(page)).toBe('12');
  },
);

browserTest('on a phone a finger drags terrain, and snaps a base into contact', async () => {
  const page = await site.open('/', PHONE);
  await textOf(targetNumber(page)).toBe('10');
  await dragByFinger(page, { x: 16, y: 12 }, { x: 16, y: 16 });
  await textOf(targetNumber(page)).toBe('12');

  await dragByFinger(page, await placeOf(page, 'brute'), { x: 11.4, y: 10.7 });
  await page.getByRole('radio', { name: 'Rifleman attacks Brute with Knife' }).tap();
  await textOf(verdict(page)).toContain('to hit Brute with Knife');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

browserTest('a blast shows its template, scatters by real dice, and play goes on from the new board', async () => {
  const page = await site.open('/#/table?example=scattered-blast');
  const template = page.locator('circle.template');
  expect(await template.getAttribute('cx')).toBe('21');
  await textOf(page.locator('.odds')).toContain('What Scrapper loses');

  await press(page, 'Real dice');
  await enterFaces(page, 20, '15');
  await textOf(verdict(page)).toContain('scatter');
  await enterFaces(page, 20, '8');
  await enterFaces(page, 360, '70, 11 4');
  await textOf(verdict(page)).toContain('Scrapper loses 1 HP and is removed');
  expect(await template.getAttribute('cx')).toBe('22.3681');

  await press(page, 'Go on');
  await model(page, 'scrapper').waitFor({ state: 'detached' });
  await textOf(page.locator('.panel')).toContain('Model · 2 AP');
});

browserTest('a blast that hits is centered by a tap, which cannot leave the base of its target', async () => {
  const page = await site.open('/#/table?example=scattered-blast');
  await press(page, 'Real dice');
  await enterFaces(page, 20, '3');
  await page.locator('.marker').waitFor();
  await page.mouse.click(...Object.values(await onScreen(page, { x: 21, y: 12 })));
  await press(page, 'At the marker');
  expect(Number(await page.locator('circle.template').getAttribute('cy'))).toBeCloseTo(9 + 20 / 25.4, 2);
});

browserTest('a charge is met by a counterattack', async () => {
  const page = await site.open('/#/table?ruleset=anima-tactics&example=counterattack');
  const answer = (name) => page.locator('.options').getByRole('button', { name }).click();
  await press(page, 'Real dice');
  await answer(/counterattack/i);
  await enterFaces(page, 10, '4');
  await textOf(verdict(page)).toContain('Warden dodges');
  await enterFaces(page, 10, '7');
  await answer('Attack at -2');
  await answer('Do not react');
  await enterFaces(page, 10, '9');
  await page.getByRole('button', { name: 'Go on' }).waitFor();
  await textOf(page.locator('.steps')).toMatch(/Duelist rolls 4[\s\S]*Warden rolls 9[\s\S]*Duelist loses/);
});

browserTest('a round starts, a model moves to a tapped point, and the turn passes', async () => {
  const page = await site.open('/#/table?example=skirmish');
  await press(page, 'Real dice');
  await enterFaces(page, 20, '3 17');

  await press(page, 'Go on');
  await textOf(page.locator('.standing')).toBe('Round 1 · Saltline Wardens to act');

  const { x, y } = await placeOf(page, 'rifleman');
  await model(page, 'rifleman').click();
  await page.getByRole('radio', { name: /move up to 4/i }).check();
  const tap = async (inches) => page.mouse.click(...Object.values(await onScreen(page, { x: x + inches, y })));
  await tap(6);
  await textOf(page.locator('.verdict.illegal')).toContain('Rifleman');
  await tap(3);
  await press(page, 'Do it');
  await press(page, 'Go on');
  expect((await placeOf(page, 'rifleman')).x).toBeCloseTo(x + 3, 0);

  await page.getByRole('radio', { name: 'ends its activation' }).check();
  await press(page, 'Do it');
  await textOf(page.locator('.standing')).toMatch(/Choir to act/);
});

browserTest('the keyboard alone moves a model, rolls and goes on', async () => {
  const page = await site.open();
  await textOf(targetNumber(page)).toBe('10');
  const tabTo = async (locator) => {
    for (let presses = 0; presses < 40 && !(await locator.evaluate((element) => element.matches(':focus'))); presses++)
      await page.keyboard.press('Tab');
  };
  await tabTo(model(page, 'brute'));
  for (let steps = 0; steps < 6; steps++) await page.keyboard.press('ArrowLeft');
  await textOf(page.locator('.modifiers')).toContain('a distance of 7"');

  await tabTo(page.getByRole('button', { name: 'Roll', exact: true }));
  await page.keyboard.press('Enter');
  await textOf(page.locator(':focus')).toBe('Go on');
  await page.keyboard.press('Enter');
  await textOf(page.locator('.panel')).toContain('Model · 1 AP');
});

browserTest('a ruling keeps its dice when a house option or the language is switched', async () => {
  const page = await site.open();
  await press(page, 'Real dice');
  await enterFaces(page, 20, '7 20');
  await textOf(verdict(page)).toContain('Brute loses 1 HP');
  await unfold(page, 'House options');
  await page.getByLabel('saveOnTwenty').selectOption('extra-wound');
  await textOf(verdict(page)).toContain('Brute loses 2 HP');

  await press(page, 'Русский');
  await textOf(verdict(page)).toContain('теряет 2');
  await page.getByRole('button', { name: 'Дальше' }).waitFor();
});
