/** A stock Firefox, which Playwright cannot drive, and what a player does in it. */
import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findProgram, PATIENCE, PHONE, testsNeeding } from './browser.ts';
import { pause } from './table.ts';

const executablePath = findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox']);

export const firefoxTest = testsNeeding(executablePath, 'no Firefox was found: install it, or set FIREFOX_PATH');

const named = (name) => `normalize-space()="${name}" or @aria-label="${name}"`;

function playerAt(page) {
  const find = (xpath) => page.waitForSelector(`xpath/${xpath}`, { visible: true });
  async function click({ x, y }) {
    await page.mouse.click(x, y);
    await pause(page);
  }
  return {
    page,
    sees: (selector) =>
      expect.poll(() => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent).join('\n')), {
        timeout: PATIENCE,
      }),
    async press(name) {
      await (await find(`//*[self::button or self::summary or self::a][not(@disabled)][${named(name)}]`)).click();
      await pause(page);
    },
    /** Over what the field holds, and then Enter. */
    async enter(label, text) {
      const field = await find(`//*[@id=//label[contains(., "${label}")]/@for]`);
      await field.evaluate((input) => [input.focus(), input.select()]);
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    async tapModel(id) {
      await click(await (await page.waitForSelector(`circle[data-model="${id}"]`)).clickablePoint());
    },
    async dragModel(id, pixels) {
      const { x, y } = await (await page.waitForSelector(`circle[data-model="${id}"]`)).clickablePoint();
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + pixels, y, { steps: 4 });
      await page.mouse.up();
      await pause(page);
    },
  };
}

/** One Firefox and one server for a whole file. A test fails if its page throws. */
export function useFirefox(serve) {
  const site = {};
  beforeAll(async () => {
    if (!executablePath) return;
    const extraPrefsFirefox = { 'network.proxy.type': 0, 'intl.accept_languages': 'en-US' };
    site.browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
    Object.assign(site, await serve());
  });
  afterAll(async () => {
    await site.browser?.close();
    await site.close?.();
  });

  site.open = async (address) => {
    const page = await site.browser.newPage();
    const faults = [];
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => faults.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.setViewport(PHONE.viewport);
    await page.goto(new URL(address, site.origin).href);
    return playerAt(page);
  };
  return site;
}
