import { expect } from 'vitest';
import { browserTest, textOf, useSite } from './browser.ts';
import { confirm, serveStoredGames, sitAt, standing, startWorker, takeStep } from './stored-games.ts';
import { button, model, press, tap, tapTable } from './table.ts';

const site = useSite(serveStoredGames);

/** The server rolls, so the models are too tough and too steady for any die to change the course of the match. */
const SHEETS = {
  'dark-age': 'Name,Cost,AP,DF,AR,MV,PS,HP,Weapon,AS,PW,RN\nPicket,50,3,4,14,4,20,30,Sling,8,2,9\n',
  'anima-tactics':
    'Name,Level,Attack,Damage,Defense,Armor,Life,Resistance,Walk,Run,AP recovery,AP max\nPicket,50,5,4,9,2,60,8,8,12,4,4\n',
};

const zone = (side, y) => ({ side, shape: { type: 'rect', x: 12, y, width: 24, depth: 6 } });
const BOARD = {
  table: { width: 24, depth: 18 },
  sides: [{ id: 'red' }, { id: 'blue' }],
  models: [],
  scenario: { zones: [zone('red', 3), zone('blue', 15)] },
  options: { rounds: 1 },
};
const HOMES = { red: 3, blue: 15 };

async function submitForce({ page }, sheet) {
  const file = { name: 'cards.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) };
  await page.locator('input[name=cards]').setInputFiles(file);
  await press(page, 'More: Picket');
  await press(page, 'Use this force');
}

async function deploy({ page, side, id }) {
  await page.getByText('Tap the table to place').or(page.getByLabel('Put it on the table')).first().waitFor();
  await tapTable(page, { x: 12, y: HOMES[side] });
  await confirm(page);
  await model(page, id).waitFor();
  await takeStep(page, 'End deployment');
}

async function advance({ page, side, id }, inches) {
  await tap(model(page, id));
  await tapTable(page, { x: 12, y: HOMES[side] + (side === 'red' ? inches : -inches) });
  await confirm(page);
}

async function attack({ page }, enemy) {
  await tap(model(page, enemy.id));
  await confirm(page);
}

async function react({ page, side }, mover, option) {
  await textOf(standing(mover.page)).toContain(`${side} to answer`);
  expect(await mover.page.locator('.dock .options').count()).toBe(0);
  await tap(page.locator('.dock').getByRole('button', { name: option }));
}

const awaitActing = ({ page, side }, ap) => textOf(standing(page)).toContain(`${side} to act with Picket, ${ap} AP`);

/** The one round, for the side that won the initiative and the other. */
const ROUNDS = {
  async 'dark-age'(first, second) {
    await advance(first, 1);
    await awaitActing(first, 2);
    await tap(first.page.getByLabel(/hold/i));
    await confirm(first.page);
    await awaitActing(first, 0);
    await takeStep(first.page, 'End activation');
    await textOf(standing(second.page)).toContain(`${second.side} to activate`);
    await advance(second, 3);
    await react(first, second, /Sling/);
    await awaitActing(second, 2);
    await attack(second, first);
    await awaitActing(second, 1);
    await takeStep(second.page, 'End activation');
  },
  async 'anima-tactics'(first, second) {
    await advance(first, 3);
    await awaitActing(first, 3);
    await takeStep(first.page, 'End activation');
    await textOf(standing(second.page)).toContain(`${second.side} to activate`);
    await tap(model(second.page, second.id));
    await attack(second, first);
    await react(first, second, /^dodge/i);
    await takeStep(second.page, 'End activation');
  },
};

for (const [ruleset, playRound] of Object.entries(ROUNDS)) {
  browserTest(`two phones play a stored match of ${ruleset} from import to result`, async () => {
    await startWorker(site);
    const game = await site.game({ ruleset, board: BOARD, limit: 100, clock: { sideSeconds: 3000 } });
    const sit = async (side) => ({ side, page: await sitAt(site, game, side) });
    const players = await Promise.all([sit('red'), sit('blue')]);
    const [red, blue] = players;

    await submitForce(red, SHEETS[ruleset]);
    await textOf(standing(red.page)).toBe('Waiting for forces: blue');
    await submitForce(blue, SHEETS[ruleset]);
    await textOf(standing(red.page)).toContain('Deployment');
    for (const { id, side } of (await game.read()).board.models) players.find((each) => each.side === side).id = id;
    await deploy(red);
    await textOf(standing(blue.page)).toBe('Your move. Deployment · blue to place models');
    await deploy(blue);
    await button(red.page, 'Start the round').waitFor();
    await textOf(red.page.locator('.dock')).not.toContain('Tap a model');
    await takeStep(red.page, 'Start the round');

    for (const { page } of players) await textOf(standing(page)).toContain('Round 1');
    const [starter] = (await game.read()).waitingFor;
    await playRound(...(starter === 'red' ? players : players.toReversed()));

    for (const { page } of players) {
      await textOf(standing(page)).toBe('Game over · a draw');
      expect(await button(page, 'End activation').count()).toBe(0);
    }
    expect((await game.read()).result).toMatchObject({ kind: 'rounds', draw: true });
    const purposes = (await game.read('/rolls')).items.map(({ purpose }) => purpose);
    expect(purposes).toEqual(expect.arrayContaining(ruleset === 'dark-age' ? ['to-hit'] : ['attack', 'dodge']));
  });
}
