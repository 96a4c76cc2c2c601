import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { Database } from '../../src/store/database.ts';
import { callApp } from '../support/api.ts';
import { browserTest, REFUSALS, textOf, useSite } from './browser.ts';
import { model, placeOf, press, unfold, verdict } from './table.ts';

const KEY = { name: 'club', secret: 'a-long-secret-of-your-own' };
const MARKUP = '<script>alert(1)</script><b>bold</b>';

const folder = mkdtempSync(join(tmpdir(), 'umpire-web-'));
const database = new Database();
afterAll(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});
const site = useSite(async () => {
  await database.open({ folder }, { info() {}, warn: console.warn });
  return { database, apiKeys: [KEY] };
});

async function newGame() {
  const post = async (path, body) => {
    const reply = await callApp(site.app, 'POST', `/v1/dark-age/games${path}`, body, {
      authorization: `Bearer ${KEY.secret}`,
    });
    expect(reply.status, reply.body.detail).toBe(201);
    return reply.body;
  };
  const { board } = (await callApp(site.app, 'GET', '/v1/dark-age/examples/aimed-shot')).body;
  const { id, tokens } = await post('', { board: { ...board, turn: { round: 1, side: 'red' } }, ref: 'final' });
  const link = `/#/game?ruleset=dark-age&id=${id}&token=${tokens.spectator}`;
  return { link, token: tokens.spectator, send: (route, body) => post(`/${id}/${route}`, body) };
}

browserTest('a spectator sees a game update, steps back through it, and verifies it', async () => {
  const game = await newGame();
  const page = await site.open('/#/game');
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await page.goto(site.origin + game.link);
  await textOf(page.locator('.toolbar')).toMatch(/final\s+In play\s+Live/);

  await game.send('actions', { action: { type: 'move', actor: 'gunner', to: { x: 12, y: 10 } } });
  await expect.poll(() => placeOf(page, 'gunner'), { timeout: 15_000 }).toEqual({ x: 12, y: 10 });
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
