import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { get, post } from './support/api.ts';
import { expectSumsToAddUp } from './support/promises.ts';

const folder = new URL('./cases/', import.meta.url);
const setOf = (items = [], key) => [...new Set(items.map((item) => (key ? item[key] : item)))].sort();
const isEmpty = (value) => !value || (typeof value === 'object' && Object.keys(value).length === 0);
const sumBy = (modifiers = [], id) => modifiers.reduce((sum, { rule, value }) => sum + (rule === id ? value : 0), 0);

/** A case gives part of a reply: `null` is absent or empty, numbers hold to 0.01, and `by` sums modifiers by rule. */
function holds(wanted, actual) {
  if (wanted === null) return isEmpty(actual);
  if (typeof wanted === 'number') return Math.abs(wanted - actual) < 0.0051;
  if (typeof wanted !== 'object') return wanted === actual;
  if (!actual || (Array.isArray(wanted) && wanted.length !== actual.length)) return false;
  return Object.entries(wanted).every(([key, part]) =>
    key === 'by'
      ? Object.entries(part).every(([rule, sum]) => sumBy(actual.modifiers, rule) === sum)
      : holds(part, actual[key]),
  );
}

const checks = {
  http: (status, _body, reply) => expect(reply.status).toBe(status),
  body: (part, body) => expect(body).toSatisfy(() => holds(part, body)),
  dice: (purposes, { rolls = [] }) => expect(rolls.map(({ purpose }) => purpose)).toEqual(purposes),
  violations: (rules, { violations }) => expect(setOf(violations, 'rule')).toEqual(setOf(rules)),
  options: (names, { houseRulings }) => expect(setOf(houseRulings, 'option')).toEqual(setOf(names)),
  pointer: (pointer, { errors }) => expect(setOf(errors, 'pointer')).toContain(pointer),
  models(parts, body) {
    const models = Object.fromEntries((body.board ?? body).models.map((model) => [model.id, model]));
    expect(models).toSatisfy(() => holds(parts, models));
  },
  steps(parts, { steps }) {
    const unmatched = steps.reduce((left, step) => (left[0] && holds(left[0], step) ? left.slice(1) : left), parts);
    expect(unmatched).toEqual([]);
  },
};

/** The requests in `before` are resolved in turn, and the case's own is sent with the board that they leave. */
async function postCase(path, { before = [], ...request }) {
  let { board } = request;
  for (const earlier of before) {
    const { body: ruling } = await post(path.replace(/[^/]+$/, 'resolve'), { ...earlier, board });
    expect(ruling).toMatchObject({ status: 'resolved' });
    board = ruling.board;
  }
  return post(path, { ...request, board });
}

describe.each(readdirSync(folder).filter((name) => name.endsWith('.json')))('%s', (file) => {
  it.each(JSON.parse(readFileSync(new URL(file, folder), 'utf8')))('$name', async ({ path, body, expect: wanted }) => {
    const reply = await (body ? postCase(path, body) : get(path, { accept: 'application/json' }));
    for (const [part, value] of Object.entries({ http: 200, ...wanted })) checks[part](value, reply.body, reply);
    expectSumsToAddUp(reply.body.ruling ?? reply.body);
  });
});
