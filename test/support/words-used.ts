/** Lists the words of the ability language, by walking its schema: all of them, or those that a definition spells. */
import { ROLES } from '../../src/engine/abilities/language/definition.ts';
import { schemaTitled } from '../../src/input/references.ts';
import { jsonTypeOf } from '../../src/input/vocabulary.ts';

const EVERYTHING = Symbol('every value that the schema allows');

/** The words that stand as values. Any other fixed value belongs to its field, as `light` does to `cover`. */
const KINDS = ['moments', 'deeds', 'waivers', 'quantities', 'playedAs'];

/** A card's fields and the house options are not the language's own. */
const HOLDS_NO_WORDS = /(\.card|^Condition\.option)$/;

const typeOf = (value) => (Array.isArray(value) ? 'array' : typeof value);

const fits = (form, value) => {
  if (value === EVERYTHING) return true;
  const tag = form.properties?.type?.enum;
  return tag ? tag[0] === value.type : jsonTypeOf(form) === typeOf(value);
};

/** A word is named by its place, as `RollVerb.else`, or by its kind, as `moments: hits`. */
export function wordsIn(prefix, vocabulary, definition = EVERYTHING) {
  const found = new Set<string>();
  const listed = new Set();

  function nameOf(place, field) {
    if (place !== 'Condition') return `${place}.${field}`;
    if (field in vocabulary.quantities) return `quantities: ${field}`;
    return ROLES.includes(field) ? undefined : `${place}.${field}`;
  }

  function walk(node, value, outer) {
    const title = node['x-schema'];
    if (HOLDS_NO_WORDS.test(outer) || listed.has(title)) return;
    if (title && value === EVERYTHING) listed.add(title);
    const place = (title ?? node.title)?.replace(prefix, '') ?? outer;
    if (title) return walk(schemaTitled(title), value, place);

    const kind = KINDS.find((each) => Object.keys(vocabulary[each]).every((word) => node.enum?.includes(word)));
    const words = value === EVERYTHING ? node.enum : [value];
    for (const word of kind ? words : []) if (word in vocabulary[kind]) found.add(`${kind}: ${word}`);

    for (const form of node.oneOf ?? node.anyOf ?? []) if (fits(form, value)) walk(form, value, place);
    if (node.items) for (const item of value === EVERYTHING ? [value] : value) walk(node.items, item, place);
    for (const [field, schema] of Object.entries(node.properties ?? {})) {
      const inner = value === EVERYTHING ? value : value[field];
      if (inner === undefined) continue;
      const name = field === 'to' ? undefined : nameOf(place, field);
      if (name) found.add(name);
      walk(schema, inner, `${place}.${field}`);
    }
  }

  walk({ 'x-schema': `${prefix}Definition` }, definition, '');
  return [...found];
}
