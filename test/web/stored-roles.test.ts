import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { ATTACK, bodyOf, NO_MODELS } from '../support/games.ts';
import { browserTest, PHONE, REFUSALS, textOf, useSite } from './browser.ts';
import { cut, loseReplies, slowDown } from './connection.ts';
import {
  confirm,
  dialog,
  fromMenu,
  linkOf,
  send,
  serveStoredGames,
  sitAt,
  standing,
  startWorker,
} from './stored-games.ts';
import { button, enterFaces, model, press, tap, tapTwice, typeInto, unfold, verdict } from './table.ts';

const MARKUP = '<script>alert(1)</script><b>bold</b>';
const STEP = { action: { type: 'move', actor: 'ann', to: { x: 12, y: 10 } } };

const site = useSite(serveStoredGames);

const eventsOf = async (game) => (await game.read('/events')).items;
const typesOf = async (game) => (await eventsOf(game)).map(({ type }) => type);
const standsAt = (page, id, x) =>
  model(page, id)
    .and(page.locator(`[cx="${x}"]`))
    .waitFor();

async function aim(page) {
  await tap(model(page, 'ann'));
  await tap(model(page, 'bob'));
}

browserTest(
  'a spectator follows a game, steps back through it, verifies it, and saves it as it is by then',
  async () => {
    await startWorker(site);
    const game = await site.game({ ref: 'final' });
    const page = await sitAt(site, game, 'spectator');
    const urls = [];
    page.on('request', (request) => urls.push(request.url()));
    await textOf(page.locator('.role')).toBe('Spectator');

    await bodyOf(game.red.post('actions', STEP));
    await standsAt(page, 'ann', 12);
    const shot = await bodyOf(game.red.post('actions', { action: ATTACK }));
    await textOf(verdict(page)).toBe(shot.text);
    await unfold(page, 'Roll history');
    await textOf(page.locator('.rolls tbody tr:last-child .die')).toBe(`${shot.rolls[0].face}`);

    await press(page, 'Previous event');
    await press(page, 'Previous event');
    await bodyOf(game.blue.post('notes', { text: MARKUP }));
    await page.waitForURL(/at=1$/);
    await page.reload();
    await standsAt(page, 'ann', 10);
    await textOf(page.locator('.scrubber')).toBe('Event 1 of 4');
    await press(page, 'Latest');
    await textOf(verdict(page)).toContain(MARKUP);
    expect(await page.locator('main script').count()).toBe(0);

    await bodyOf(game.judge.post('result', { winner: 'blue', reason: 'Time' }));
    await textOf(standing(page)).toBe('Game over · winner: blue');
    await bodyOf(game.judge.post('seal'));
    await textOf(page.locator('.about-game p')).toMatch(/final\s+Sealed/);
    await unfold(page, 'Verification');
    await textOf(page.locator('.panel')).toContain('No check fails, up to event 6.');
    expect(new Set(await page.locator('.reasons .badge').allInnerTexts())).toEqual(new Set(['passed']));

    await bodyOf(game.judge.post('result', { draw: true, reason: 'On appeal' }));
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the export')]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).game).toMatchObject({
      seq: 7,
      result: { draw: true },
    });
    expect(urls.filter((url) => url.includes(game.created.tokens.spectator))).toEqual([]);
  },
);

browserTest('a link that is cut short or has grown a tail says so at once, and so does a replaced token', async () => {
  const game = await site.game();
  const link = linkOf(game, 'red');
  const page = await site.open('/#/game', { ...PHONE, expectedErrors: REFUSALS });
  const cuts = ['-age', game.id.slice(9), '&token', 'ken=', 'ump_'].map((rest) => link.slice(0, link.indexOf(rest)));
  const tails = [').', '…', '%0Aand', '%E2%80%8B', ' ход'].map((tail) => link + tail);
  for (const damaged of [...cuts, link.slice(0, -5), link.replace(game.id, game.id.slice(0, 20)), ...tails]) {
    await page.goto(site.origin + damaged);
    await textOf(page.getByRole('alert')).toContain('damaged or cut short');
    await page.goto(`${site.origin}/#/game`);
    await page.getByText('Open the link that its organizer gave you').waitFor();
  }

  await page.goto(`${site.origin + link}.`);
  await page.getByLabel('Token').press('End');
  await page.keyboard.press('Backspace');
  await press(page, 'Open the game');
  await textOf(page.locator('.role')).toContain('You: red');
  await bodyOf(game.judge.post('tokens', { role: 'side', side: 'red' }));
  await textOf(page.getByRole('alert')).toMatch(/^This token has been replaced/);
});

browserTest('a double tap, a lost reply and a stale screen never make a side act twice or unawares', async () => {
  const game = await site.game();
  const page = await sitAt(site, game, 'red');
  await aim(page);
  await page.reload();
  const speedUp = await slowDown(page, 200, '**/actions');
  await tapTwice(button(page, 'Roll'));
  await textOf(standing(page)).toContain('2 AP');
  await speedUp();
  expect(await typesOf(game)).toEqual(['created', 'action']);

  await aim(page);
  const mendStream = await cut(page, '**/stream?*');
  await button(page, 'Roll').and(page.locator(':enabled')).waitFor();
  site.app.server.closeAllConnections();
  await textOf(page.locator('.cut')).toContain('No connection');
  const mendReplies = await loseReplies(page, '**/actions');
  await press(page, 'Roll');
  await textOf(page.getByRole('alert')).toContain('The server does not answer');
  await mendReplies();
  await press(page, 'Roll');
  await textOf(standing(page)).toContain('1 AP');
  expect(await typesOf(game)).toEqual(['created', 'action', 'action']);

  await aim(page);
  const patch = [{ op: 'replace', path: '/models/1/x', value: 18 }];
  await bodyOf(game.judge.post('corrections', { patch, reason: 'Knocked over' }));
  await press(page, 'Roll');
  await textOf(page.getByRole('alert')).toContain('The game has moved on');
  await mendStream();
  await standsAt(page, 'bob', 18);
  await textOf(page.locator('.cut')).toBe('');
  expect(await button(page, 'Roll').count()).toBe(0);
  expect((await game.read()).seq).toBe(4);
});

browserTest(
  'at a physical table the sides roll, call a judge and agree on a result, and lose no typed word',
  async () => {
    const game = await site.game({ board: NO_MODELS });
    const page = await sitAt(site, game, 'red');
    await press(page, 'Roll a die');
    await typeInto(page.getByLabel('What for'), 'Scatter');
    await typeInto(page.getByLabel('Sides of each'), '1');
    await press(page, 'Roll');
    await page.getByLabel('Sides of each').and(page.locator('[aria-invalid]')).waitFor();
    await typeInto(page.getByLabel('Sides of each'), '20');
    const mend = await loseReplies(page, '**/rolls');
    await press(page, 'Roll');
    await textOf(page.getByRole('alert')).toContain('The server does not answer');
    await mend();
    await page.reload();
    await send(page, 'Roll');
    await textOf(verdict(page)).toMatch(/^red rolls 1d20 for "Scatter": \d+\.$/i);
    expect(await typesOf(game)).toEqual(['created', 'roll']);

    await press(page, 'Call a judge');
    await typeInto(page.getByLabel('What is it about?'), 'Cover?');
    await page.goBack();
    await press(page, 'Call a judge');
    await send(page, 'Call');
    await textOf(page.locator('.call p')).toContain('Cover?');
    await press(page, 'Withdraw the call');
    await page.locator('.call').waitFor({ state: 'detached' });

    await press(page, 'Propose a result');
    await tap(page.getByLabel('red wins'));
    await typeInto(page.getByLabel('Score of red'), '3');
    await send(page, 'Propose');
    expect((await game.read()).pending.result).toMatchObject({ winner: 'red', scores: { red: 3 } });
    await press(page, 'Withdraw');
    await textOf(verdict(page)).toContain('withdraws');
    await bodyOf(game.blue.post('result', { draw: true, reason: 'Closing time' }));
    await press(page, 'Agree');
    await textOf(standing(page)).toBe('Game over · a draw');
  },
);

browserTest('a side enters real dice, asks for a takeback, and is asked twice before it concedes', async () => {
  const game = await site.game({ diceMode: 'table' });
  const page = await sitAt(site, game, 'red');
  await aim(page);
  await press(page, 'Real dice');
  await enterFaces(page, 20, '77');
  await textOf(page.getByRole('alert')).toMatch(/^That roll/);
  await typeInto(page.getByLabel('as rolled'), '2');
  await page.reload();
  await press(page, 'Enter');
  await textOf(standing(page)).toContain('blue to roll');
  expect(await page.getByLabel('as rolled').count()).toBe(0);

  await fromMenu(page, 'Ask for a takeback');
  await send(page, 'Ask');
  await bodyOf(game.blue.post('answers', { to: 4, accept: true }));
  await textOf(standing(page)).toBe('Your move. Round 1 · red to activate a model');

  await bodyOf(game.red.post('actions', { action: ATTACK }));
  await textOf(standing(page)).toContain('red to roll');
  expect(await page.getByLabel('as rolled').inputValue()).toBe('');
  await tap(page.locator('button.role'));
  await tapTwice(button(page, 'Concede'), () => button(page, 'Yes, concede').waitFor());
  expect((await game.read()).status).toBe('active');
  await send(page, 'Yes, concede');
  await textOf(standing(page)).toBe('Game over · winner: blue');
  await tap(model(page, 'ann'));
  await textOf(verdict(page)).toMatch(/^red concedes/i);
  expect(await page.locator('.dock button, .picker').count()).toBe(0);
});

browserTest(
  'the key is the judge, who rules, runs the clock, plays for any side, reverts, scores and seals',
  async () => {
    const game = await site.game({ ruleset: 'anima-tactics', clock: { sideSeconds: 600, paused: true } });
    const page = await sitAt(site, game, 'key');
    // The phone's own clock is years out.
    await page.clock.setSystemTime(new Date('2001-01-01'));
    await page.reload();
    await textOf(page.locator('.role')).toContain('You: judge');
    await textOf(page.locator('.clocks span')).toBe('red 10:00\nblue 10:00\nPaused');
    await fromMenu(page, 'Resume the clock');
    await tap(button(dialog(page), 'Add time'));
    await typeInto(page.getByLabel('Minutes for blue'), '1,5');
    await send(page, 'Add');
    await page.clock.fastForward(8000);
    await textOf(page.locator('.clocks span')).toMatch(/^red 9:([0-4]\d|5[0-2])\nblue 11:30$/);

    for (const side of ['red', 'blue'])
      await bodyOf(game[side].post('notes', { kind: 'judge-call', text: `From ${side}` }));
    await textOf(page.locator('.clocks')).toContain('Stopped for the judge');
    await tap(button(page.locator('.call', { hasText: 'From blue' }), 'Answer'));
    await typeInto(page.getByLabel('Your ruling'), 'Play on');
    await send(page, 'Rule');
    await textOf(page.locator('.call p')).toMatch(/^[^\n]*From red"\.$/);
    await fromMenu(page, 'Give a ruling');
    await bodyOf(game.blue.post('notes', { kind: 'judge-call', text: 'One more thing' }));
    await textOf(dialog(page)).toMatch(/closes every open call.*From red.*One more thing/s);
    await page.goBack();

    await aim(page);
    await confirm(page);
    await textOf(standing(page)).toContain('blue to answer');
    await fromMenu(page, 'Cancel what is pending');
    await typeInto(page.getByLabel('Reason'), 'Slip');
    await send(page, 'Cancel it');
    await textOf(verdict(page)).toContain('Slip');
    await aim(page);
    await confirm(page);
    await tap(page.getByRole('button', { name: /Do not react/i }));
    await textOf(standing(page)).toContain('red to act');

    await fromMenu(page, 'Revert to an event');
    await page.getByLabel('Go back to just after').selectOption('1');
    await typeInto(page.getByLabel('Reason'), 'Again');
    await send(page, 'Revert');
    await textOf(standing(page)).toContain('red to activate');

    await fromMenu(page, 'Score or declare a result');
    await tap(page.getByLabel('Score the game as it stands'));
    await send(page, 'Declare');
    await textOf(standing(page)).toBe('Game over · a draw');
    await fromMenu(page, 'Seal the game');
    await send(page, 'Yes, seal it');
    expect(await game.read()).toMatchObject({ status: 'sealed', openCalls: 0, result: { kind: 'judge', draw: true } });
  },
);

browserTest('a side is told when it is awaited, what a takeback would undo, and then what it has undone', async () => {
  const game = await site.game();
  const page = await sitAt(site, game, 'blue');
  await textOf(standing(page)).toBe('Round 1 · red to activate a model');
  const { text, rolls } = await bodyOf(game.red.post('actions', { action: ATTACK }));
  await bodyOf(game.red.post('actions', STEP));
  await bodyOf(game.red.post('takebacks', { revertTo: 1 }));
  await textOf(standing(page)).toMatch(/^Your move\./);
  await textOf(page.locator('.dock')).toContain(`Events to undo: 2. Dice: ${rolls.length}. … ${text}`);

  await press(page, 'Agree');
  await textOf(page.locator('.events small')).toMatch(/^(undone by event 5\s*){3}$/);
  await unfold(page, 'Roll history');
  await textOf(page.locator('.rolls tbody tr:last-child')).toContain('undone by event 5');
});

browserTest('a judge who reopens a game lost on time undoes only that, and is told to add time', async () => {
  const game = await site.game({ clock: { sideSeconds: 600 } });
  await bodyOf(game.red.post('actions', { action: ATTACK }));
  const { seq } = await bodyOf(game.judge.post('clock', { add: { red: -600 } }));
  const page = await sitAt(site, game, 'judge');
  await textOf(standing(page)).toBe('Game over · winner: blue');
  await textOf(page.locator('.panel')).toContain('Cost left on the table: red 1 : blue 1.');
  await fromMenu(page, 'Revert to an event');
  await expect.poll(() => page.getByLabel('Go back to just after').inputValue()).toBe(`${seq}`);
  await textOf(dialog(page)).toContain('Add time first: the clock of red has run out');
});
