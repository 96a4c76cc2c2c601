import { expect } from 'vitest';
import { get } from '../support/api.ts';
import { ATTACK, BOARDS, trooper } from '../support/games.ts';
import { browserTest, PHONE, tableAt, textOf, useSite } from './browser.ts';
import {
  button,
  drag,
  dragByFinger,
  enterFaces,
  isInSight,
  model,
  onScreen,
  pause,
  placeOf,
  press,
  tap,
  tapTable,
  targetNumber,
  unfold,
  verdict,
} from './table.ts';

const site = useSite();
const openBoard = (board, action?) => site.open(tableAt('dark-age', { board, action }), PHONE);
const standing = (page) => page.locator('.standing');
const { turn } = BOARDS['dark-age'];

browserTest(
  'while setting up, a model dragged out of cover changes the target number, and Undo puts it back',
  async () => {
    const page = await site.open('/#/table');
    await press(page, 'Set up');
    await textOf(targetNumber(page)).toBe('10');
    await drag(page, await placeOf(page, 'brute'), { x: 18, y: 17 });
    await textOf(targetNumber(page)).toBe('12');
    await press(page, 'Undo');
    await textOf(targetNumber(page)).toBe('10');
  },
);

browserTest('while setting up, a finger drags terrain, and snaps a base into contact', async () => {
  const page = await site.open('/#/table', PHONE);
  await press(page, 'Set up');
  await textOf(targetNumber(page)).toBe('10');
  await dragByFinger(page, { x: 16, y: 12 }, { x: 16, y: 16 });
  await textOf(targetNumber(page)).toBe('12');

  await dragByFinger(page, await placeOf(page, 'brute'), { x: 11.4, y: 10.7 });
  await press(page, 'Play');
  await tap(page.getByRole('radio', { name: 'Rifleman attacks Brute with Knife' }));
  await textOf(verdict(page)).toContain('to hit Brute with Knife');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

browserTest('in play a wobble moves nothing, and a drag proposes a move round a wall, within reach', async () => {
  const wall = { id: 'wall', movement: 'impassable', shape: { type: 'rect', x: 11.5, y: 10, width: 0.2, depth: 0.6 } };
  const page = await openBoard({
    models: [trooper('ann', 'red', 10), trooper('bob', 'blue', 22)],
    terrain: [wall],
    turn,
  });
  const start = await placeOf(page, 'ann');
  const { x, y } = await onScreen(page, start);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 6, y);
  await page.mouse.up();
  await pause(page);
  await page.locator('path.reach').waitFor();
  expect([await placeOf(page, 'ann'), await page.locator('.marker').count()]).toEqual([start, 0]);

  await dragByFinger(page, start, { x: 13, y: 10 });
  await expect
    .poll(async () => (await page.locator('polyline.path').getAttribute('points')).split(' ').length)
    .toBeGreaterThan(2);
  expect(await placeOf(page, 'ann')).toEqual(start);
  await press(page, 'Do it');
  await textOf(standing(page)).toBe('Round 1 · red to act with ann, 2 AP');
  expect((await placeOf(page, 'ann')).x).toBeCloseTo(13, 1);

  await page.locator('path.reach').waitFor();
  await dragByFinger(page, await placeOf(page, 'ann'), { x: 19.5, y: 10 });
  await press(page, 'Do it');
  await textOf(standing(page)).toContain('1 AP');
  expect((await placeOf(page, 'ann')).x).toBeCloseTo(17, 1);
});

browserTest('the page says who must act, why another model cannot, and who has won', async () => {
  const dying = trooper('bob', 'blue', 15, { state: { hp: 1 } });
  const page = await openBoard({ models: [trooper('ann', 'red', 10), trooper('amy', 'red', 7), dying], turn }, ATTACK);
  await textOf(standing(page)).toBe('Round 1 · red to activate a model');
  await press(page, 'Real dice');
  await textOf(standing(page)).toBe('Round 1 · red to roll');
  await enterFaces(page, 20, '18');
  await textOf(standing(page)).toBe('Round 1 · red to act with ann, 2 AP');

  await tap(model(page, 'amy'));
  await textOf(verdict(page)).toMatch(/ann .*activation/);
  await tap(model(page, 'ann'));
  await tap(model(page, 'bob'));
  await press(page, 'Real dice');
  await enterFaces(page, 20, '5 19');
  await textOf(standing(page)).toBe('Game over · winner: red');
  await textOf(page.locator('.roster li', { hasText: 'bob' })).toContain('removed');
});

browserTest('a percentage stands only beside its own roll, and a fatal wound is one bar', async () => {
  const bleeding = trooper('ann', 'red', 10, { state: { counters: { bleed: 1 } } });
  const spent = trooper('bob', 'blue', 15, { state: { activated: true, hp: 1 } });
  const page = await openBoard({ models: [bleeding, spent], turn }, ATTACK);
  await textOf(verdict(page).locator('.chance')).toContain('60%');
  await textOf(page.locator('.odds', { hasText: 'bob' }).locator('th')).toBe('nothing\nremoved');

  await press(page, 'Cancel');
  await press(page, 'End activation');
  await textOf(verdict(page)).toMatch(/ann needs \d+ or less/);
  await textOf(page.locator('.odds')).toContain('What ann loses');
  expect(await verdict(page).innerText()).not.toContain('%');
});

browserTest('a Hold shot takes real dice', async () => {
  const holder = trooper('bob', 'blue', 27, { state: { counters: { hold: 1 }, activated: true } });
  const page = await openBoard(
    { models: [trooper('ann', 'red', 10), holder], turn },
    { type: 'move', actor: 'ann', to: { x: 13, y: 10 } },
  );
  await press(page, 'Do it');
  await textOf(standing(page)).toContain('blue to answer');
  await tap(page.locator('.options button').last());
  await enterFaces(page, 20, '4 15');
  await textOf(page.locator('.steps')).toMatch(/bob rolls 4[\s\S]*ann rolls 15/);
});

browserTest('a blast scatters the way that a finger points, and play goes on from the new board', async () => {
  const page = await site.open('/#/table?example=scattered-blast', PHONE);
  const template = page.locator('circle.template');
  expect(await template.getAttribute('cx')).toBe('21');
  await press(page, 'Real dice');
  await enterFaces(page, 20, '15 8');
  expect(await button(page, 'This way').isDisabled()).toBe(true);
  await tapTable(page, { x: 21, y: 12 });
  await press(page, 'This way');
  await textOf(page.locator('.steps')).toMatch(/rolls (89|90|91)°/);
  expect(Number(await template.getAttribute('cy'))).toBeCloseTo(13, 1);

  await press(page, 'Undo');
  await tapTable(page, { x: 22, y: 11.75 });
  await press(page, 'This way');
  await enterFaces(page, 20, '11');
  await press(page, 'Roll it for me');
  await textOf(verdict(page)).toContain('Lobber attacks');
  await textOf(page.locator('.roster li', { hasText: 'Lobber' })).toContain('2 AP');
});

browserTest('a blast that hits is centered by a tap, which cannot leave the base of its target', async () => {
  const page = await site.open('/#/table?example=scattered-blast', PHONE);
  await press(page, 'Real dice');
  await enterFaces(page, 20, '3');
  await page.locator('.marker').waitFor();
  await expect.poll(async () => (await model(page, 'brute').boundingBox()).width).toBeGreaterThan(44);
  await tapTable(page, { x: 21, y: 11 });
  await press(page, 'At the marker');
  expect(Number(await page.locator('circle.template').getAttribute('cy'))).toBeCloseTo(9 + 20 / 25.4, 2);
});

browserTest(
  'on a small phone the board, a question, all its answers and a control of the panel are in sight',
  async () => {
    const page = await site.open('/#/table?ruleset=anima-tactics&example=counterattack', PHONE);
    await press(page, 'Roll');
    await button(page, 'Do not react').waitFor();
    const answers = await page.locator('.options button').all();
    const parts = [model(page, 'duelist'), model(page, 'warden'), verdict(page), ...answers];
    expect(await Promise.all(parts.map(isInSight))).toEqual(Array(6).fill(true));
    const [panel, answer] = await Promise.all([page.locator('.panel'), answers[0]].map((part) => part.boundingBox()));
    expect(panel.height).toBeGreaterThan(answer.height);
  },
);

browserTest('the roster has the health, AP and conditions of models whose labels a melee hides', async () => {
  const state = {
    hp: 4,
    ap: 1,
    morale: 'panic',
    counters: { prone: 1, stun: 2 },
    modifiers: [{ stat: 'df', value: 2, lasts: 'round' }],
  };
  const page = await openBoard({
    models: [trooper('ann', 'red', 10, { state }), trooper('bob', 'blue', 11.1811), trooper('far', 'blue', 45)],
  });
  await textOf(page.locator('.roster li', { hasText: 'ann' })).toMatch(
    /Health 4\/9 · 1 AP\s+Panic · Prone · Stun ×2 · DF \+2/,
  );
});

browserTest('a scenario is deployed, an objective is held, and the round scores it', async () => {
  const { board } = (await get('/v1/dark-age/scenarios/held-ground')).body;
  const reserve = (id, side) => trooper(id, side, undefined, { y: undefined, stats: { ...trooper().stats, mv: 30 } });
  const page = await openBoard({
    ...board,
    scenario: { ...board.scenario, order: 'free' },
    models: [reserve('ann', 'red'), reserve('bob', 'blue')],
  });
  await textOf(standing(page)).toBe('Deployment · red, blue to place models');
  expect([await page.locator('.zone').count(), await page.locator('.objective').count()]).toEqual([2, 3]);

  await textOf(verdict(page)).toContain('place ann');
  await tapTable(page, { x: 24, y: 24 });
  await textOf(page.locator('.verdict.illegal')).toContain('zone');
  await tapTable(page, board.scenario.zones[0].shape);
  await press(page, 'Do it');
  await tap(page.getByRole('radio', { name: 'Put it on the table' }));
  await press(page, 'Do it');
  for (const next of ['End deployment: red', 'End deployment']) {
    await press(page, next);
    await press(page, 'Do it');
  }
  await press(page, 'Start the round');
  await press(page, 'Real dice');
  await enterFaces(page, 20, '3 17');

  await textOf(standing(page)).toBe('Round 1 · red to activate a model');
  await tap(model(page, 'ann'));
  await unfold(page, 'Suggested places');
  await tap(page.getByRole('radio', { name: /moves/ }).first());
  await press(page, 'Do it');
  await press(page, 'End activation');
  await press(page, 'Do it');
  await textOf(standing(page)).toContain('blue to activate');
  await tap(model(page, 'bob'));
  await press(page, 'End activation');
  await press(page, 'Do it');
  await textOf(standing(page)).toBe('Next: start round 2');
  await textOf(page.locator('.scores li')).toMatch(/red\s+1\s+blue\s+0/);
});

browserTest('the keyboard alone proposes a move, makes it, and rolls', async () => {
  const page = await site.open(tableAt('dark-age', { board: BOARDS['dark-age'] }));
  const pressOn = async (locator, key = 'Enter') => {
    await expect.poll(() => locator.isEnabled()).toBe(true);
    for (let tabs = 0; tabs < 60 && !(await locator.evaluate((element) => element.matches(':focus'))); tabs++)
      await page.keyboard.press('Tab');
    await page.keyboard.press(key);
  };
  await pressOn(model(page, 'ann'), 'ArrowDown');
  await pressOn(page.locator('.marker'), 'ArrowDown');
  await textOf(verdict(page)).toContain('ann moves to (10, 11)');
  await pressOn(button(page, 'Do it'));
  await expect.poll(() => placeOf(page, 'ann')).toEqual({ x: 10, y: 11 });

  await pressOn(model(page, 'bob'));
  await pressOn(button(page, 'Real dice'));
  await page.locator('.dock input:focus').waitFor();
  await page.keyboard.type('18\n');
  await textOf(verdict(page)).toContain('a miss');
});

browserTest('a far tap proposes a legal run, and a near one a walk again, even beside the base', async () => {
  const [ann, bob] = BOARDS['anima-tactics'].models;
  const board = {
    models: [
      { ...ann, x: 10.2837, y: 17.49 },
      { ...bob, x: 40 },
    ],
    turn,
  };
  const page = await site.open(tableAt('anima-tactics', { board }, { actor: 'ann' }), PHONE);
  for (const y of [8, 12, 20]) {
    await tapTable(page, { x: 26, y });
    await textOf(verdict(page)).toMatch(/^Legal.* runs/);
  }
  await tapTable(page, { x: 11.5, y: 17.5 });
  await textOf(verdict(page)).toMatch(/^Legal.* walks/);
});

browserTest('an activation can be ended while another model is chosen, whose actions come into sight', async () => {
  const page = await openBoard({ ...BOARDS['dark-age'], turn: { ...turn, active: 'ann' } });
  await tap(page.locator('.roster').getByRole('button', { name: 'bob' }));
  await expect.poll(() => isInSight(page.getByLabel('Model', { exact: true }))).toBe(true);
  await press(page, 'End activation');
  await press(page, 'Do it');
  await textOf(standing(page)).toContain('blue to activate');
});
