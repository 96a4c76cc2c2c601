/** What must hold on every screen of the page. */
import axe from 'axe-core';
import { expect } from 'vitest';
import { BOARDS } from '../support/games.ts';
import { forSeeds } from '../support/random.ts';
import { browserTest, PHONE, REFUSALS, useSite } from './browser.ts';
import { linkOf, serveStoredGames } from './stored-games.ts';
import { pause } from './table.ts';
import { loadDice, screenOf, settle, useSomething, watchActivity } from './walk.ts';

const site = useSite(serveStoredGames);
const STEPS = 12;

const storedGame = async (who) => linkOf(await site.game({ board: BOARDS['dark-age'] }), who);

const STARTS = {
  'a Dark Age game on the Table': () => '/#/table?ruleset=dark-age&example=skirmish',
  'an Anima Tactics charge': () => '/#/table?ruleset=anima-tactics&example=counterattack',
  'setting up': () => '/#/table?ruleset=dark-age&example=spray&mode=setup',
  'the question box': () => '/#/ask',
  'a calculator': () => '/#/ask?ruleset=dark-age&question=attack&as=8&df=4',
  "a side's seat": () => storedGame('red'),
  "the judge's seat": () => storedGame('judge'),
};

async function open(address, options = {}) {
  const page = await site.open(address, { ...PHONE, expectedErrors: REFUSALS, script: watchActivity, ...options });
  await settle(page);
  return page;
}

for (const [start, addressOf] of Object.entries(STARTS))
  browserTest(`a random walk from ${start} meets no dead end and no error, and a reload changes nothing`, () =>
    forSeeds(1, async (random) => {
      const script = `(${watchActivity})(); (${loadDice})(${random.between(1, 1e6)})`;
      const page = await open(await addressOf(), { script });
      const done = [];
      for (let step = 1; step <= STEPS; step++) {
        const canGoBack = await page.evaluate(() => navigation.canGoBack);
        if (canGoBack && random.chance(15)) done.push(await page.goBack().then(() => 'Back'));
        else
          done.push(
            await useSomething(page, random).catch((cause) => {
              throw new Error(`After ${done.join(' → ')}`, { cause });
            }),
          );
        await settle(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), done.join(' → ')).toBe(
          PHONE.viewport.width,
        );
        if (step < STEPS && !random.chance(25)) continue;
        const before = await screenOf(page);
        await page.reload();
        await expect
          .poll(() => settle(page).then(() => screenOf(page)), { message: done.join(' → '), timeout: 10_000 })
          .toEqual(before);
      }
      await page.close();
    }),
  );

const SCREENS = {
  ...STARTS,
  'a rule': () => '/#/table?show=rule:cover',
  'an answer in words': () => '/#/ask?ruleset=dark-age&q=can+I+shoot+into+melee',
  'a new match': () => '/#/match',
  "the host's view": () => '/#/host',
  "a spectator's seat": () => storedGame('spectator'),
};

async function seriousFaults(page) {
  await page.evaluate(() => {
    for (const fold of document.querySelectorAll('details')) fold.open = true;
  });
  await pause(page);
  await settle(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

browserTest('axe-core finds nothing serious on any screen, with its folds open', async () => {
  const found = [];
  for (const [index, [screen, addressOf]] of Object.entries(SCREENS).entries()) {
    const look = index % 2 ? { locale: 'ru', colorScheme: 'dark' } : {};
    const page = await open(await addressOf(), look);
    found.push(...(await seriousFaults(page)).map((fault) => `${screen}: ${fault}`));
    await page.close();
  }
  expect(found).toEqual([]);
});
