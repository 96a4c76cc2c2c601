import { encode } from 'uqr';
import { expect } from 'vitest';
import { keyOf } from '../games/server.ts';
import { bodyOf, KEY } from '../support/games.ts';
import { browserTest, PHONE, REFUSALS, textOf, useSite } from './browser.ts';
import { loseReplies } from './connection.ts';
import { serveStoredGames } from './stored-games.ts';
import { button, press, tap, tapTwice, typeInto, unfold } from './table.ts';

const site = useSite(serveStoredGames);
const open = (address, options) =>
  site.open(address, { ...PHONE, expectedErrors: REFUSALS, permissions: ['clipboard-read'], ...options });
const read = (path, secret) => site.call('GET', path, undefined, { authorization: `Bearer ${secret}` });

async function enterKey(page, key) {
  await typeInto(page.getByLabel('API key'), key);
  await page.keyboard.press('Enter');
}

/** The token of the link that is copied for a seat, once its code is seen to hold that very link. */
async function tokenFor(page, seat) {
  await tap(page.getByRole('radio', { name: seat }));
  const drawn = await page
    .getByRole('img', { name: `QR code: ${seat}` })
    .locator('path')
    .getAttribute('d');
  await press(page, 'Copy link');
  await button(page, 'Copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const dark = encode(link, { ecc: 'M', border: 4 }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? [`${x} ${y}`] : [])),
  );
  expect(drawn.match(/(?<=M)\d+ \d+/g)).toEqual(dark);
  return /#\/game\?ruleset=dark-age&id=[\w-]{36}&token=(.+)$/.exec(link)[1];
}

browserTest(
  'the Table becomes one stored game, whatever is lost or tapped twice, with a code for each seat',
  async () => {
    const key = keyOf('league');
    const page = await open('/', { colorScheme: 'dark' });
    await unfold(page, 'Share and save');
    await press(page, 'Host this table');
    await enterKey(page, 'ключ');
    await textOf(page.getByRole('alert')).toBe('This is no valid API key or game token');
    await enterKey(page, key);
    await typeInto(page.getByLabel('Name in your list'), 'Final');
    await tap(page.getByRole('radio', { name: 'Real dice' }));
    await typeInto(page.getByLabel('Minutes for each side'), '45');

    const mend = await loseReplies(page, '**/dark-age/games');
    await tapTwice(button(page, 'Create the game'));
    await textOf(page.getByRole('alert')).toContain('The server does not answer');
    await mend();
    await page.reload();
    await tapTwice(button(page, 'Create the game'));
    await textOf(page.locator('.links')).toContain('A phone cannot reach 127.0.0.1');
    const { items } = await bodyOf(read('/v1/games', key), 200);
    expect(items).toMatchObject([{ ref: 'Final', diceMode: 'table', clock: { sideSeconds: 2700, paused: true } }]);
    expect(
      await page.locator('.qr-code > *').evaluateAll((parts) => parts.map((part) => getComputedStyle(part).fill)),
    ).toEqual(['rgb(255, 255, 255)', 'rgb(0, 0, 0)']);

    await page.reload();
    const roleOf = async (token) => (await read(`/v1/dark-age/games/${items[0].id}/role`, token)).body;
    const blue = await tokenFor(page, 'blue');
    expect(await roleOf(blue)).toEqual({ role: 'side', side: 'blue' });
    expect(await roleOf(await tokenFor(page, 'Judge'))).toEqual({ role: 'judge' });
    expect(await roleOf(await tokenFor(page, 'Spectators'))).toEqual({ role: 'spectator' });

    const other = await open(page.url().replace('spectator', 'side:blue'));
    await enterKey(other, key);
    await textOf(other.locator('.links')).toContain('This tab does not have that link');
    await press(other, 'New link…');
    await press(other, 'Replace the link');
    expect(await roleOf(await tokenFor(other, 'blue'))).toEqual({ role: 'side', side: 'blue' });
    expect(await roleOf(blue)).toMatchObject({ code: 'unauthorized' });
    expect(page.url() + other.url()).not.toContain(key);
  },
);

browserTest('all tables are seen live, those that need a judge first, and open as the judge', async () => {
  const page = await open('/#/host');
  await enterKey(page, KEY);
  await press(page, 'New game');
  await typeInto(page.getByLabel('Points limit'), '300');
  await typeInto(page.getByLabel('Red: name'), 'Anna');
  await typeInto(page.getByLabel('Name in your list'), 'Table 1');
  await press(page, 'Create the game');
  await page.locator('.qr-code').waitFor();
  await page.goBack();
  const cards = page.getByRole('article');
  await textOf(cards).toContain('Waiting for forces: Anna, Blue');
  expect((await bodyOf(read('/v1/games', KEY), 200)).items).toMatchObject([{ forces: { limit: 300 } }]);

  const game = await site.game({ ref: 'Table 2', clock: { sideSeconds: 600, paused: true } });
  await textOf(cards.last()).toMatch(/Table 2.*Round 1 · Waiting for red.*10:00/s);
  const call = async (text) => bodyOf(game.red.post('notes', { kind: 'judge-call', text }));
  await call('Is <b>this</b> cover?');
  await bodyOf(game.judge.post('notes', { kind: 'ruling', replyTo: (await call('Settled')).seq, text: 'Yes' }));
  await textOf(cards.first()).toMatch(/^Table 2(?!.*Settled).*Needs a judge.*Is <b>this<\/b> cover\?/s);

  const judge = async () => {
    await tapTwice(button(page.getByRole('article', { name: 'Table 2' }), 'Open as judge'));
    await textOf(page.locator('.role')).toContain('judge');
    const address = page.url();
    await page.goBack();
    return address;
  };
  const address = await judge();
  expect(address).not.toContain(KEY);
  await page.reload();
  expect(await judge()).toBe(address);

  await bodyOf(game.judge.post('result', { winner: 'blue', scores: { red: 1, blue: 3 }, reason: 'Time' }));
  await textOf(cards.last()).toMatch(/Table 2.*winner: blue.*1 : 3/s);
});
