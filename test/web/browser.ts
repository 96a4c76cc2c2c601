/** A real Chromium in front of a real server on a port of its own. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../../src/http/app.ts';

/** The first is the same engine without a browser's own windows, and opens a page several times faster. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
export const PATIENCE = 15_000;

/** What the browser logs when the API answers with an error. */
export const REFUSALS = /^Failed to load resource/;
export const PHONE = { viewport: { width: 375, height: 600 }, hasTouch: true, isMobile: true };

/** The program that `variable` names, or else the first of `names` that is on the PATH. */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (process.env[variable] ? [process.env[variable]] : onPath).find(existsSync);
}

const executablePath = findProgram('CHROMIUM_PATH', NAMES);
const MISSING = 'no Chromium was found: install it, or set CHROMIUM_PATH';

/** Without its browser a test is skipped with a note, except in CI, where it fails. */
export const testsNeeding = (program, missing) => (title, body) =>
  test(title, (context) => {
    if (!program && process.env.CI) throw new Error(missing);
    context.skip(!program, missing);
    return body();
  });

export const browserTest = testsNeeding(executablePath, MISSING);

/** Waits for the text of a part of the page. */
export const textOf = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join('\n'), { timeout: PATIENCE });

/** The link to a request or a bare `{board}`, in the documented format. */
export const tableAt = (ruleset, document, more = {}) =>
  `/#/table?${new URLSearchParams({ ruleset, ...more, position: deflateSync(JSON.stringify(document)).toString('base64url') })}`;

export function linkedDocument(url) {
  const position = new URLSearchParams(url.split('#/table?')[1]).get('position');
  return position && JSON.parse(inflateSync(Buffer.from(position, 'base64url')));
}

async function serveRulings() {
  const app = await buildApp();
  return { app, origin: await app.listen({ host: '127.0.0.1', port: 0 }), close: () => app.close() };
}

/** One browser and one server for a whole file. `serve` runs only when there is a browser. */
export function useSite(serve = serveRulings) {
  const site = {};
  let browser: Browser | undefined;

  beforeAll(async () => {
    if (!executablePath) return console.warn(`Skipping browser tests: ${MISSING}.`);
    const args = [
      '--disable-background-networking',
      '--disable-component-update',
      '--no-proxy-server',
      '--disable-gpu',
    ];
    // Chromium's sandbox refuses to run as root.
    browser = await chromium.launch({ executablePath, args, chromiumSandbox: process.getuid?.() !== 0 });
    Object.assign(site, await serve());
  });
  afterAll(async () => {
    await browser?.close();
    await site.close?.();
  });

  /** Opens a page in a fresh profile. The test fails if it throws, logs an error, or asks another host for anything. */
  site.open = async (address = '/', { expectedErrors, script, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: 'en-US', ...options });
    const faults = [];
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== site.origin) faults.push(`asked for ${request.url()}`);
    });
    if (script) await context.addInitScript(script);
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !expectedErrors?.test(message.text())) faults.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(new URL(address, site.origin).href);
    return page;
  };
  return site;
}
