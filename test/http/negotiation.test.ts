import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rulesets/index.ts';
import { get, post } from '../support/api.ts';

const URL = '/v1/dark-age/resolve';
const { body: example } = await get('/v1/dark-age/examples/aimed-shot');
const widest = (text) => Math.max(...text.split('\n').map((line) => [...line].length));

describe('format and language', () => {
  it.each([
    ['', {}, 'application/json'],
    ['', { accept: 'text/plain' }, 'text/plain'],
    ['', { accept: 'application/json, text/plain, */*' }, 'application/json'],
    ['', { accept: 'application/json;q=0.5, text/plain' }, 'text/plain'],
    ['?format=text', { accept: 'application/json' }, 'text/plain'],
    ['?FORMAT=Text', {}, 'text/plain'],
  ])('resolve%s with %j answers %s', async (query, headers, type) => {
    expect((await post(URL + query, example, headers)).type).toContain(type);
  });

  it('ask answers in text unless JSON is asked for', async () => {
    const url = '/v1/dark-age/ask/attack?as=8&df=4';
    const types = [await get(url), await get(url, { accept: 'text/html,*/*;q=0.8' }), await get(`${url}&format=json`)];
    expect(types.map(({ type }) => type.split(';')[0])).toEqual(['text/plain', 'text/plain', 'application/json']);
  });

  it.each([
    ['?lang=ru', {}],
    ['', { 'accept-language': 'ru-RU,ru;q=0.9,en;q=0.8' }],
    ['?lang=RU', { 'accept-language': 'en' }],
  ])('resolve%s with %j speaks Russian, and changes no id or number', async (query, headers) => {
    const [english, russian] = [await post(URL, example), await post(URL + query, example, headers)];
    const wordless = ({ body }) =>
      JSON.stringify(body, (key, value) => (['text', 'summary'].includes(key) ? undefined : value));
    expect(russian.body.summary).toContain('теряет 1 очко здоровья');
    expect(wordless(russian)).toBe(wordless(english));
  });

  it('falls back to English for a language that it lacks', async () => {
    expect((await post(URL, example, { 'accept-language': 'de' })).body.summary).toContain('loses 1 HP');
  });

  it('is open to any origin', async () => {
    expect((await post(URL, example, { origin: 'https://table.example' })).headers['access-control-allow-origin']).toBe(
      '*',
    );
  });
});

describe('text for a terminal', () => {
  it('lets a player follow each number of an aimed shot to its rule', async () => {
    const { body } = await post(`${URL}?format=text`, example);
    const terms = [...body.matchAll(/^ +([+-]?\d+) .*\[([\w-]+)\]$/gm)].map(([, value, rule]) => `${value} ${rule}`);
    expect(terms).toEqual([
      '8 to-hit',
      '+4 to-hit',
      '+2 aim',
      '-2 range-penalty',
      '-2 cover',
      '14 armor-save',
      '-5 armor-save',
    ]);
  });

  it("keeps a caller's control characters out of errors, seeds and names", async () => {
    const hostile = '\u001b[2J\u009b\u202e';
    const replies = [
      await post(`${URL}?format=text`, { ...example, [hostile]: 1, [`${hostile}2`]: 1 }),
      await post(`${URL}?format=text`, { ...example, dice: { seed: hostile } }),
      await post(`${URL}?format=text`, JSON.stringify(example).replace('Brute', 'Bru\u202ete')),
      await get(`/v1/dark-age/ask/attack?${encodeURIComponent(hostile)}=1`),
    ];
    for (const { body } of replies) expect(body.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  describe.each(
    rulesets.flatMap(({ id }) => [
      [id, 'en'],
      [id, 'ru'],
    ]),
  )('%s in %s', (id, lang) => {
    const query = `format=text&lang=${lang}`;

    it('fits every answer about its examples in 80 columns', async () => {
      for (const { request } of (await get(`/v1/${id}/examples`)).body.items) {
        const { board, action } = request;
        const bodies = {
          resolve: request,
          check: request,
          odds: request,
          'legal-actions': { board, actor: action.actor },
        };
        for (const [route, body] of Object.entries(bodies)) {
          const reply = await post(`/v1/${id}/${route}?${query}`, body);
          expect([reply.status, widest(reply.body) <= 80], reply.body).toEqual([200, true]);
        }
      }
    });

    it('fits the guide, the rulebook and every question in 80 columns', async () => {
      const questions = (await get(`/v1/${id}/ask?format=json`)).body.items;
      const asked = questions.flatMap(({ example: path }) => [`${path}&`, `${path.split('?')[0]}?`]);
      for (const path of ['/?', `/v1/${id}/rules?`, `/v1/${id}/rules/damage?`, `/v1/${id}/ask?`, ...asked]) {
        const reply = await get(path + query);
        expect([reply.status, widest(reply.body) <= 80], reply.body).toEqual([200, true]);
      }
    });
  });
});
