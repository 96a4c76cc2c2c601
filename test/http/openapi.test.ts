import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { faultsAgainst, get, openapi } from '../support/api.ts';

const operations = Object.values(openapi.paths).flatMap(Object.values);

/** Every schema that can be reached from a value, following references. */
function reachable(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  if (value.$ref) reachable(openapi.components.schemas[value.$ref.split('/').at(-1)], found);
  for (const [key, child] of Object.entries(value)) if (key !== 'examples') reachable(child, found);
  return found;
}

it('openapi/openapi.json is what the server describes (if not, run `npm run generate:docs`)', async () => {
  const written = JSON.parse(readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8'));
  expect(written).toEqual((await get('/openapi.json')).body);
});

it('every operation has an id of its own and a description', () => {
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  expect(operations.filter(({ description }) => !description)).toEqual([]);
});

it('a quick question lists every parameter that it takes', async () => {
  for (const ruleset of ['dark-age', 'anima-tactics'])
    for (const { id, parameters } of (await get(`/v1/${ruleset}/ask?format=json`)).body.items) {
      const listed = openapi.paths[`/v1/${ruleset}/ask/${id}`].get.parameters.map(({ name }) => name);
      expect(listed).toEqual(expect.arrayContaining(parameters.map(({ name }) => name)));
    }
});

it('no reply is closed to new fields or is a string-or-object union', () => {
  const nodes = [...reachable(operations.map(({ responses }) => responses))];
  expect(nodes.filter((node) => node.additionalProperties === false)).toEqual([]);
  expect(nodes.filter(({ type }) => Array.isArray(type) && type.includes('object'))).toEqual([]);
});

it('every object, list, text and number of a ruling request is closed or bounded', () => {
  const bodies = Object.entries(openapi.paths).filter(([path]) => path.endsWith('/resolve'));
  const bounds = {
    array: 'maxItems',
    string: 'maxLength',
    integer: 'maximum',
    number: 'maximum',
    object: 'additionalProperties',
  };
  const isUnbounded = (node) =>
    Object.hasOwn(bounds, node.type) && !node.enum && !node.oneOf && !(bounds[node.type] in node);
  const nodes = [...reachable(bodies.map(([, { post }]) => post.requestBody))];
  expect(nodes.filter((node) => typeof node.type === 'string' && isUnbounded(node))).toEqual([]);
});

it('/docs loads nothing from another host', async () => {
  const { status, body } = await get('/docs');
  expect(status).toBe(200);
  expect(body).not.toMatch(/(src|href)="(https?:)?\/\//);
});

it('spells out the ability language, so that a misspelt word does not fit it', () => {
  const healing = (type) => ({ id: 'own', clauses: [{ type: 'trigger', on: 'dies', do: [{ type, amount: 1 }] }] });
  expect(JSON.stringify(openapi)).not.toContain('x-schema');
  expect(faultsAgainst('DarkAgeExplainRequest', { ability: healing('heal') })).toEqual([]);
  expect(faultsAgainst('DarkAgeExplainRequest', { ability: healing('hael') })).not.toEqual([]);
});
