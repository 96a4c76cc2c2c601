import { describe, expect, it } from 'vitest';
import { parseJson } from '../../src/input/json.ts';
import { get, post } from '../support/api.ts';

const URL = '/v1/dark-age/resolve';
const { body: example } = await get('/v1/dark-age/examples/aimed-shot');
const text = JSON.stringify(example);
const { body: clean } = await post(URL, example);

function changed(change) {
  const request = structuredClone(example);
  change(request, request.board.models[0]);
  return request;
}

const utf16 = (mark) => Buffer.from(`${mark}${text}`, 'utf16le');

describe('input as people type it gives the clean ruling', () => {
  it.each([
    ['a form type, as plain curl sends', text, { 'content-type': 'application/x-www-form-urlencoded' }],
    ['a malformed type', text, { 'content-type': 'json;;' }],
    ['no type', text, {}],
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${text}`), {}],
    ['UTF-16, little-endian', utf16('\ufeff'), {}],
    ['UTF-16, big-endian', utf16('\ufeff').swap16(), {}],
    ['keys in capitals', text.replace(/"(\w+)":/g, (key) => key.toUpperCase()), {}],
    ['fixed words in capitals', text.replace(/"(light|rect|attack|arc|large)"/g, (word) => word.toUpperCase()), {}],
    ['numbers in quotes', text.replace(/(?<=[:[,])(\d+\.?\d*)/g, '"$1"'), {}],
    ['null for optional fields', text.replace('"aim":true', '"aim":true,"mode":null,"Measured":null'), {}],
  ])('%s', async (_name, body, headers) => {
    expect((await post(URL, body, headers)).body).toEqual(clean);
  });

  it('keeps ids exactly, in any script and letter case', async () => {
    const { body } = await post(URL, text.replaceAll('"brute"', '"Громила 👹"').replaceAll('"gunner"', '"громила 👹"'));
    expect(body.board.models.map(({ id }) => id)).toEqual(['громила 👹', 'Громила 👹']);
  });

  it('leaves meta alone while it mends the rest', async () => {
    const meta = { AS: '8', Note: null, nested: [{ TYPE: 'Light' }] };
    const { body } = await post(
      URL,
      changed((request, model) => Object.assign(model, { meta, x: '10' }) && request),
    );
    expect(body.board.models[0]).toMatchObject({ x: 10, meta });
  });
});

describe('one mistake gives one error, at its field', () => {
  const model = '/board/models/0';
  it.each([
    [
      'a misspelled optional field',
      (r) => Object.assign(r.action, { aimed: true }),
      '/action/aimed',
      /nearest is "aim"/,
    ],
    [
      'a misspelled required field',
      (_, m) => delete Object.assign(m.stats, { dff: 3 }).df,
      `${model}/stats/dff`,
      /"df"/,
    ],
    ['a missing field', (_, m) => delete m.stats.df, `${model}/stats/df`, /required/],
    ['null for a required field', (_, m) => Object.assign(m.stats, { df: null }), `${model}/stats/df`, /whole number/],
    ['a fraction for a stat', (_, m) => Object.assign(m.stats, { df: 1.5 }), `${model}/stats/df`, /whole number/],
    ['a word for a number', (_, m) => Object.assign(m, { x: '10 inches' }), `${model}/x`, /must be a number/],
    ['an empty string for a number', (_, m) => Object.assign(m, { x: '' }), `${model}/x`, /must be a number/],
    ['a word for a flag', (r) => Object.assign(r.action, { aim: 'yes' }), '/action/aim', /true or false/],
    ['a field in two spellings', (_, m) => Object.assign(m.stats, { DF: 9 }), `${model}/stats/DF`, /second time/],
    ['an unknown action', (r) => Object.assign(r.action, { type: 'shoot' }), '/action/type', /one of "attack"/],
    ['no action type', (r) => delete r.action.type, '/action/type', /required/],
    [
      'an unknown option',
      (r) => Object.assign(r.board, { options: { rangeBand: 'full' } }),
      '/board/options/rangeBand',
      /"rangeBands"/,
    ],
    ['a control character', (_, m) => Object.assign(m, { name: 'a\u001b[2J' }), `${model}/name`, /control character/],
    ['a lone surrogate', (_, m) => Object.assign(m, { name: '\ud83d' }), `${model}/name`, /lone surrogate/],
    ['a long id', (_, m) => Object.assign(m, { side: 'x'.repeat(65) }), `${model}/side`, /64 characters/],
    ['a large meta', (_, m) => Object.assign(m, { meta: { note: 'я'.repeat(2100) } }), `${model}/meta`, /4096 bytes/],
    ['a deep meta', (_, m) => Object.assign(m, { meta: { a: [[[[[[[[1]]]]]]]] } }), `${model}/meta`, /8 levels/],
    [
      'a meta number that would change',
      (_, m) => Object.assign(m, { meta: { id: 2 ** 64 } }),
      `${model}/meta`,
      /as text/,
    ],
    ['one coordinate', (_, m) => delete m.y, `${model}/y`, /both coordinates/],
    ['a base off the table', (_, m) => Object.assign(m, { x: 0.5 }), model, /off the 30" by 20" table/],
    [
      'overlapping bases',
      (_, m) => Object.assign(m, { x: 21 }),
      '/board/models/1',
      /overlaps the base of "gunner" by 1"/,
    ],
    ['two models with one id', (_, m) => Object.assign(m, { id: 'brute' }), '/board/models/1/id', /repeats/],
    ['an unlisted side', (r) => Object.assign(r.board, { sides: [{ id: 'blue' }] }), `${model}/side`, /no side/],
    ['an unknown weapon', (r) => Object.assign(r.action, { weapon: 'Rifle' }), '/action/weapon', /nearest is "rifle"/],
    ['a seed beside faces', (r) => Object.assign(r.dice, { seed: 's' }), '/dice/faces', /beside "seed"/],
    ['a 0 on a d20', (r) => Object.assign(r.dice, { faces: [7, 0] }), '/dice/faces/1', /d20/],
  ])('%s', async (_name, change, pointer, detail) => {
    const { status, body } = await post(URL, changed(change));
    expect(status).toBe(422);
    expect(body.errors).toMatchObject([{ pointer, detail: expect.stringMatching(detail) }]);
  });

  it('tells a colon in a name from that of a repeated key', () => {
    const parse = (text) => parseJson(Buffer.from(text));
    expect(parse('{"a:": "Hatred: \\":\\\\", "b": 1}')).toEqual({ 'a:': 'Hatred: ":\\', b: 1 });
    expect(() => parse('{"a": "x:\\\\", "a": "\\u003a"}')).toThrow(/twice/);
  });

  it('refuses a key given twice, which JSON would drop in silence', async () => {
    const { body } = await post(URL, text.replace('"df":3', '"df":3,"df":9'));
    expect(body.errors).toEqual([{ pointer: '/board/models/0/stats/df', detail: 'is given twice' }]);
  });

  it('reports every mistake at once', async () => {
    const { body } = await post(URL, text.replace('"df":3', '"df":-1').replace('"aim"', '"aimed"'));
    expect(body.errors.map(({ pointer }) => pointer)).toEqual(['/board/models/0/stats/df', '/action/aimed']);
  });

  it('refuses an unknown query parameter', async () => {
    expect((await post(`${URL}?formt=text`, example)).body.detail).toMatch(/formt.*"format"/);
  });
});

describe('what is not a request', () => {
  it.each([
    ['a trailing comma', '{\n  "board": {},\n}', /line 3, column 1/],
    ['single quotes', "{'board': 1}", /line 1, column 2/],
    ['nothing', '', /line 1, column 1/],
    ['endless brackets', '['.repeat(500_000), /too deep/],
    ['another encoding', Buffer.from([0x7b, 0x22, 0xe9, 0x22, 0x3a, 0x31, 0x7d]), /UTF-8/],
  ])('%s is a 400 that says where', async (_name, body, detail) => {
    expect((await post(URL, body)).body).toMatchObject({
      status: 400,
      code: 'invalid-json',
      detail: expect.stringMatching(detail),
    });
  });

  it.each(['null', '[]', '7', `${'['.repeat(100_000)}${']'.repeat(100_000)}`])(
    'JSON that is no object is a 422 (%#)',
    async (body) => {
      expect((await post(URL, body)).status).toBe(422);
    },
  );

  it('a body over 1 MiB is a 413', async () => {
    expect((await post(URL, text.padEnd(1024 * 1024 + 1))).body).toMatchObject({ status: 413, code: 'too-large' });
  });

  it('an unknown ruleset is a 404 that names the nearest route', async () => {
    expect((await post('/v1/darkage/resolve', example)).body).toMatchObject({
      status: 404,
      detail: expect.stringContaining(`POST ${URL}`),
    });
  });

  it('a malformed URL is a problem like any other', async () => {
    expect((await get('/v1/%zz')).body).toMatchObject({ status: 400, code: 'bad-request' });
  });
});
