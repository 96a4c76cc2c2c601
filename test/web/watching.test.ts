import { rmSync } from 'node:fs';
import { afterAll, expect } from 'vitest';
import { openHall } from '../games/hall.ts';
import { bodyOf } from '../support/games.ts';
import { newFolder } from '../support/umpire.ts';
import { browserTest, REFUSALS, textOf, useSite } from './browser.ts';
import { model, press, unfold, verdict } from './table.ts';

const MARKUP = '<script>alert(1)</script><b>bold</b>';

const folder = newFolder();
afterAll(() => rmSync(folder, { recursive: true }));
const site = useSite(() => openHall({ folder }, { clientTimeout: 60 }));

async function newGame() {
  const { board } = await bodyOf(site.call('GET', '/v1/dark-age/examples/aimed-shot'), 200);
  const { id, created, judge } = await site.game({
    board: { ...board, turn: { round: 1, side: 'red' } },
    ref: 'final',
  });
  const token = created.tokens.spectator;
  const link = `/#/game?ruleset=dark-age&id=${id}&token=${token}`;
  return { link, token, send: (route, body) => bodyOf(judge.post(route, body)) };
}

browserTest('a spectator sees a game update, steps back through it, and verifies it', async () => {
  const game = await newGame();
  const page = await site.open('/#/game');
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await page.goto(site.origin + game.link);
  await textOf(page.locator('.toolbar')).toMatch(/final\s+In play\s+Live/);

  await game.send('actions', { action: { type: 'move', actor: 'gunner', to: { x: 12, y: 10 } } });
  await model(page, 'gunner').and(page.locator('[cx="12"]')).waitFor();
  const shot = await game.send('actions', {
    action: { type: 'attack', actor: 'gunner', target: 'brute', weapon: 'rifle' },
  });
  await textOf(verdict(page)).toBe(shot.text);
  await unfold(page, 'Roll history');
  await textOf(page.locator('.rolls tbody tr:last-child .die')).toBe(`${shot.rolls[0].face}`);

  await press(page, 'Previous event');
  await press(page, 'Previous event');
  await model(page, 'gunner').and(page.locator('[cx="10"]')).waitFor();
  await game.send('notes', { text: MARKUP });
  await textOf(page.locator('.scrubber')).toBe('Event 1 of 4');
  await press(page, 'Latest');
  await textOf(verdict(page)).toContain(MARKUP);
  expect(await page.locator('main script').count()).toBe(0);

  await game.send('result', { winner: 'red', reason: 'Time' });
  await game.send('seal', {});
  await textOf(page.locator('.toolbar')).toContain('Sealed');
  await unfold(page, 'Verification');
  await textOf(page.locator('.panel')).toContain('No check fails, up to event 6.');
  expect(new Set(await page.locator('.panel .badge').allInnerTexts())).toEqual(new Set(['passed']));
  expect(urls.filter((url) => url.includes(game.token))).toEqual([]);
});

browserTest('a spectator catches up after a cut connection, and is told when the token is replaced', async () => {
  const game = await newGame();
  const page = await site.open(game.link, { expectedErrors: REFUSALS });
  await textOf(page.locator('.scrubber')).toBe('Event 1 of 1');
  site.app.server.closeAllConnections();
  await game.send('notes', { text: 'While you were away' });
  await textOf(page.locator('.events span')).toMatch(/^.*While you were away.*\n.*$/);

  await game.send('tokens', { role: 'spectator' });
  await textOf(page.getByRole('alert')).toMatch(/token/);
});
