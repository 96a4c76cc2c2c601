import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formSchemas } from '../../scripts/form-schemas.mjs';
import { labelOf } from '../../src/web/form/labels.ts';
import { get } from '../support/api.ts';

const { rulesets } = formSchemas(JSON.parse(readFileSync('openapi/openapi.json', 'utf8')));

/** Each `[owner, name]` that a form for this schema would look up. */
function namesIn(schema, owner) {
  switch (schema.kind) {
    case 'group':
      return Object.entries(schema.fields).flatMap(([name, field]) => [[owner, name], ...namesIn(field, name)]);
    case 'variant':
      return Object.values(schema.variants).flatMap((variant) => namesIn(variant, owner));
    case 'list':
      return [[owner, 'item'], ...namesIn(schema.of, owner)];
    default:
      return (schema.words ?? []).map((word) => [owner, `${word}`]);
  }
}

test.each(Object.keys(rulesets))('every field and word that a form of %s shows has both its labels', async (id) => {
  const { board, action } = rulesets[id];
  const { models, terrain, ...rest } = board.fields;
  const { measured, modifiers, nextTargets = modifiers } = action.variants.attack.fields;
  const { type: _type, ...effect } = action.variants.effect.fields;
  const fields = { ...rest, measured, modifiers, nextTargets, ...effect };
  const names = [models.of, terrain.of, { kind: 'group', fields }].flatMap((schema) => namesIn(schema, ''));
  expect(names.length).toBeGreaterThan(200);

  // A state or a morale goes by the title of its rule.
  const rules = (await get(`/v1/${id}/rules`)).body.items.map((rule) => rule.id);
  const isTitled = ([owner, name]) => ['state', 'morale'].includes(owner) && rules.includes(name);
  const isLabelled = ([owner, name]) =>
    labelOf('en', owner, name) && /^([A-Z]{1,3}|[^a-z]*[А-я][^a-z]*)$/u.test(labelOf('ru', owner, name));
  expect(names.filter((name) => !isLabelled(name) && !isTitled(name)).map((name) => name.join('.'))).toEqual([]);
});
