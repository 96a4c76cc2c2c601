import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ATTACK, BOARDS, KEY } from '../support/games.ts';
import { newFolder } from '../support/umpire.ts';
import { tableAt } from './browser.ts';
import { firefoxTest, useFirefox } from './firefox.ts';
import { linkOf, serveStoredGames, startWorker } from './stored-games.ts';

const site = useFirefox(serveStoredGames);
const board = BOARDS['dark-age'];

firefoxTest('in Firefox a question is answered, and Back closes its rule', async () => {
  const { page, enter, sees } = await site.open('/#/ask?ruleset=dark-age');
  await enter('Your question', 'can I shoot in close combat?');
  await sees('.finding').toContain('May a model shoot while it is engaged?');
  await page.click('.finding a.rule');
  await sees('dialog').toContain('Shooting');
  await page.evaluate(() => history.back());
  await sees('dialog').toBe('');
  await sees('.finding').toContain('May a model shoot while it is engaged?');
});

firefoxTest('in Firefox a drag proposes a move, and real dice outlast a refusal and a reload', async () => {
  const { page, dragModel, tapModel, press, enter, sees } = await site.open(tableAt('dark-age', { board }));
  await dragModel('ann', 40);
  await press('Do it');
  await sees('.standing').toContain('red to act with ann, 2 AP');
  await tapModel('bob');
  await press('Real dice');
  await enter('d20, as rolled', '77');
  await sees('[role=alert]').toContain('20');
  await enter('d20, as rolled', '17');
  await sees('.verdict').toContain('a miss');
  await page.reload();
  await sees('.verdict').toContain('a miss');
  await press('Undo');
  await sees('.standing').toContain('red to roll');
});

firefoxTest('in Firefox an edit counts once it is whole', async () => {
  const { enter, sees } = await site.open(tableAt('dark-age', { board, action: ATTACK }, { mode: 'setup' }));
  await sees('[title="Target number"]').toBe('12');
  await enter('AS', '1o');
  await sees('[role=alert]').toContain('number');
  await sees('[title="Target number"]').toBe('12');
  await enter('AS', '10');
  await sees('[title="Target number"]').toBe('14');
});

firefoxTest('in Firefox a host creates a game and gets its QR code', async () => {
  const { page, enter, press } = await site.open('/#/host');
  await enter('API key', KEY);
  await press('New game');
  await press('Create the game');
  expect(await page.waitForSelector('[aria-label="QR code: Red"]')).not.toBeNull();
});

firefoxTest('in Firefox a side imports its force, and sees the other side’s come in', async () => {
  await startWorker(site);
  const folder = newFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'cards.csv'), 'Name,Cost,AP,DF,AR,MV,PS,HP\nPicket,50,3,4,14,4,12,2\n');
  const [scenario] = (await site.call('GET', '/v1/dark-age/scenarios')).body.items;
  const game = await site.game({ board: scenario.board, limit: 100 });

  const { page, press, sees } = await site.open(linkOf(game, 'red'));
  await (await page.waitForSelector('input[name=cards]')).uploadFile(join(folder, 'cards.csv'));
  await press('More: Picket');
  await press('Use this force');
  await sees('.standing').toMatch(/^Waiting for forces: blue$/i);
  await game.blue.post('forces', { models: [{ name: 'Rover', cost: 50, stats: board.models[0].stats }] });
  await sees('.roster').toMatch(/Picket.*Rover/s);
});
