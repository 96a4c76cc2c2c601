import { expect, test } from 'vitest';
import { get, openapi } from '../support/api.ts';
import { browserTest, PHONE, useSite } from './browser.ts';

const site = useSite();
const BROWSER = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' };

test('a browser gets the page, and anything else the text guide', async () => {
  const replies = [
    await get('/', BROWSER),
    await get('/', { accept: '*/*' }),
    await get('/'),
    await get('/?format=text', BROWSER),
  ];
  expect(replies.map(({ type }) => type.split(';')[0])).toEqual([
    'text/html',
    'text/plain',
    'text/plain',
    'text/plain',
  ]);
  for (const { headers } of replies) expect(headers.vary).toContain('Accept');
});

test('the page may load only its own files', async () => {
  const policy = (await get('/', BROWSER)).headers['content-security-policy'];
  const sources = policy.split('; ').flatMap((directive) => directive.split(' ').slice(1));
  expect(policy).toContain("default-src 'none'");
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'", "'script'"]));
});

test('a file that is not an asset is not found', async () => {
  expect((await get('/assets/page.js')).status).toBe(200);
  expect((await get('/assets/..%2fcli.js')).status).toBe(404);
});

browserTest('the browser enforces the policy: markup and inline styles are refused', async () => {
  const page = await site.open('/', { expectedErrors: /Content Security Policy|TrustedHTML/ });
  await page.locator('circle[data-model]').first().waitFor();
  const attempts = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('style'), { textContent: 'body { opacity: 0 }' }));
    try {
      document.body.innerHTML = '<b>markup</b>';
      return {};
    } catch ({ name }) {
      return { markup: name, opacity: getComputedStyle(document.body).opacity };
    }
  });
  expect(attempts).toEqual({ markup: 'TypeError', opacity: '1' });
});

browserTest('/docs loads with no other host and no error', async () => {
  const page = await site.open('/docs', PHONE);
  // It takes seconds to read a document of this size.
  await page.locator('.opblock-tag[data-tag="Dark Age"]').waitFor({ timeout: 60_000 });
});

test('/docs is given every schema, but none that contains itself, and /docs/json is the whole document', async () => {
  const { schemas } = (await get('/docs/json?for=page')).body.components;
  const depths = new Map();
  function depthOf(name) {
    if (depths.has(name)) return depths.get(name);
    depths.set(name, Number.POSITIVE_INFINITY);
    const inner = [...JSON.stringify(schemas[name]).matchAll(/"\$ref":"[^"]*\/(\w+)"/g)];
    depths.set(name, 1 + Math.max(0, ...inner.map(([, other]) => depthOf(other))));
    return depths.get(name);
  }
  expect(Object.keys(schemas)).toEqual(Object.keys(openapi.components.schemas));
  expect(Object.keys(schemas).filter((name) => !Number.isFinite(depthOf(name)))).toEqual([]);
  expect((await get('/docs/json')).body).toEqual((await get('/openapi.json')).body);
});
