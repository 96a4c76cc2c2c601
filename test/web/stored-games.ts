/** Stored games for the browser tests: a server with a database, and a page for each token. */
import { rmSync } from 'node:fs';
import { openServer } from '../games/server.ts';
import { KEY } from '../support/games.ts';
import { postgresBinaries, startPostgres } from '../support/postgres.ts';
import { newFolder } from '../support/umpire.ts';
import { PHONE, REFUSALS } from './browser.ts';
import { button, press, tap } from './table.ts';

/** A PostgreSQL server where the machine has one, as it must in CI, and otherwise the embedded one. */
async function newDatabase() {
  if (postgresBinaries || process.env.CI) {
    const { url, remove } = await startPostgres();
    return { location: { url }, remove };
  }
  process.stderr.write('PostgreSQL is not installed: the browser tests use the embedded database.\n');
  const folder = newFolder();
  return { location: { folder }, remove: () => rmSync(folder, { recursive: true }) };
}

/** For `useSite`. The site then has `game(body)`, which creates one. */
export async function serveStoredGames() {
  const { location, remove } = await newDatabase();
  const server = await openServer(location, { clientTimeout: 60, logger: false });
  return { ...server, close: () => server.close().finally(remove) };
}

/** An import or a verification needs a worker thread, and on a busy machine the first takes longer to start than a page waits. */
export async function startWorker({ origin }) {
  const sheet = await fetch(`${origin}/v1/dark-age/cards/template`);
  await fetch(`${origin}/v1/dark-age/cards/import`, { method: 'POST', body: await sheet.text() });
}

/** `who` is a side's id, `judge`, `spectator` or `key`. */
export function linkOf({ ruleset, id, created: { tokens } }, who) {
  const token = { ...tokens.sides, ...tokens, key: KEY }[who];
  return `/#/game?${new URLSearchParams({ ruleset, id, token })}`;
}

/** A phone with the game open on it. */
export async function sitAt(site, game, who, options = {}) {
  const page = await site.open(linkOf(game, who), { ...PHONE, expectedErrors: REFUSALS, ...options });
  await page.locator('.role').waitFor();
  return page;
}

export const standing = (page) => page.locator('.standing');
export const dialog = (page) => page.getByRole('dialog');

/** Picks something in the menu of a side or a judge. */
export async function fromMenu(page, title) {
  await tap(page.locator('button.role'));
  await tap(button(dialog(page), title));
}

/** Sends the form that is open, and waits until the server has taken it. */
export async function send(page, label) {
  await tap(button(dialog(page), label));
  await dialog(page).waitFor({ state: 'detached' });
  // The dialog goes at once, and its entry of the history a moment later.
  await page.waitForURL((url) => !url.hash.includes('show='));
}

/** A step of the dock is first chosen, and then done. */
export async function takeStep(page, name) {
  await press(page, name);
  await confirm(page);
}

export const confirm = (page) => tap(page.locator('.dock').getByRole('button', { name: /^(Do it|Roll|Real dice)$/ }));
