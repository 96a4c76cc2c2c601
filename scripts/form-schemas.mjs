// Cuts the OpenAPI schemas down to what the page's forms need, in the shape of src/web/form/schema.ts.

/** The caller's own data bears on no ruling, and house options have controls of their own. */
const LEFT_OUT = ['meta', 'options'];

/** The ability language is told in words and written as JSON, so no form goes into it. */
const WRITTEN = /(Condition|Cost|Clause|AbilityEffect)$/;

const nameOf = ({ $ref = '' } = {}) => $ref.split('/').at(-1);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** By ruleset: its `board` and its `action`. A schema that is used twice is the same object. */
export function formSchemas({ paths, components: { schemas } }) {
  const known = new Map();

  function named(name) {
    if (!known.has(name)) {
      const form = WRITTEN.test(name) ? { kind: 'written', isClause: name.endsWith('Clause') } : cut(schemas[name]);
      known.set(name, name.endsWith('Special') ? { ...form, isSpecial: true } : form);
    }
    return known.get(name);
  }

  function list({ items, minItems: fewest, maxItems: most }, field) {
    const kinds = items.anyOf ?? [items];
    const takesDefinitions = kinds.some((kind) => nameOf(kind).endsWith('Definition'));
    if (!takesDefinitions && field !== 'abilities') return { kind: 'list', of: cut(items), fewest, most };
    return { kind: 'abilities', takesDefinitions, takesNames: kinds.some(({ type }) => type === 'string') };
  }

  function group({ properties, required = [] }) {
    const shown = Object.fromEntries(Object.entries(properties).filter(([field]) => !LEFT_OUT.includes(field)));
    return { kind: 'group', fields: mapValues(shown, cut), required };
  }

  function cut(schema, field) {
    const { $ref, anyOf, discriminator, type } = schema;
    if ($ref) return named(nameOf(schema));
    if (discriminator) return { kind: 'variant', variants: mapValues(discriminator.mapping, ($ref) => cut({ $ref })) };
    if (schema.enum) return { kind: 'word', words: schema.enum };
    if (type === 'string' || anyOf?.[0].type === 'string') return { kind: 'text' };
    if (type === 'boolean') return { kind: 'word', words: [true, false] };
    if (type === 'number' || type === 'integer')
      return { kind: 'number', isSigned: (schema.minimum ?? schema.exclusiveMinimum ?? -1) < 0 };
    if (type === 'array') return list(schema, field);
    if (schema.properties) return group(schema);
    if (['number', 'integer'].includes(schema.additionalProperties?.type)) return { kind: 'counts' };
    throw new Error(`The page has no control for the field ${field}: ${JSON.stringify(schema)}`);
  }

  const rulesets = Object.entries(paths).flatMap(([path, { post }]) => {
    const [, id] = /^\/v1\/([^/]+)\/check$/.exec(path) ?? [];
    if (!id) return [];
    const { board, action } = schemas[nameOf(post.requestBody.content['application/json'].schema)].properties;
    return [[id, { board: cut(board), action: cut(action) }]];
  });
  return { rulesets: Object.fromEntries(rulesets), known };
}

/** The same as a module, in which each named schema stands once. */
export function formSchemasModule(openapi) {
  const { rulesets, known } = formSchemas(openapi);
  const names = new Map([...known].map(([name, form]) => [form, name]));
  const source = (root) =>
    JSON.stringify(root, (_, value) => (value !== root && names.has(value) ? `@${names.get(value)}` : value)).replace(
      /"@(\w+)"/g,
      '$1',
    );
  return [
    "import type { Forms } from '../form/schema.ts';",
    ...[...known].map(([name, form]) => `const ${name} = ${source(form)} as const;`),
    `export const FORMS: Partial<Record<string, Forms>> = ${source(rulesets)};`,
  ].join('\n');
}
