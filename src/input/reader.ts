import { Ajv2020, type Options, type ValidateFunction } from 'ajv/dist/2020.js';
import type { Static, TSchema } from 'typebox';
import { explain } from './explain.ts';
import { forgive, isObject, knownSpelling } from './forgive.ts';
import { invalidFields } from './input-error.ts';
import { namingModels } from './model-names.ts';
import { ownJsonFault } from './own-json.ts';
import { schemaTitled } from './references.ts';
import { hoistReferenced, hoistTitled, jsonTypeOf, mapSchema, type SchemaNode } from './vocabulary.ts';

const UNPRINTABLE = '\\p{Cc}\\p{Cs}';
const NOT_IN_A_LINE = new RegExp(`[${UNPRINTABLE}]`, 'u');
const NOT_IN_TEXT = new RegExp(`(?![\\n\\r\\t])[${UNPRINTABLE}]`, 'u');

function createAjv(options: Options): Ajv2020 {
  return new Ajv2020({ discriminator: true, allowUnionTypes: true, validateSchema: false, ...options })
    .addFormat('single-line', (text: string) => !NOT_IN_A_LINE.test(text))
    .addFormat('multi-line', (text: string) => !NOT_IN_TEXT.test(text))
    .addKeyword('x-or-number')
    .addKeyword({
      keyword: 'x-own-json',
      type: 'object',
      schema: false,
      validate: (value: unknown) => ownJsonFault(value) === undefined,
    });
}

const quick = createAjv({ inlineRefs: false }).addKeyword({
  keyword: 'x-schema',
  errors: false,
  validate: (title: string, value: unknown): boolean => validatorOf(schemaTitled(title))(value),
});
const thorough = createAjv({ allErrors: true, verbose: true });

const validators = new WeakMap<TSchema, ValidateFunction>();

/** Tries only the form that has the value's JSON type, so that one mistake gives one error. */
const byJsonType = (schema: SchemaNode): SchemaNode =>
  mapSchema(schema, ({ anyOf, ...node }) => {
    const mayBeNumber = anyOf?.some((form) => jsonTypeOf(form) === 'number');
    const noted = (form: SchemaNode) => (mayBeNumber && form.enum ? { ...form, 'x-or-number': true } : form);
    // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
    const allOf = anyOf?.map((form) => ({ if: { type: jsonTypeOf(form) }, then: noted(form) }));
    return anyOf ? { ...node, type: anyOf.map(jsonTypeOf), allOf } : node;
  });

/** One pattern says what a line's format and its two bounds do, in one pass. */
const withLinesAsPatterns = (schema: SchemaNode): SchemaNode =>
  mapSchema(schema, (node) => {
    const { format, minLength = 0, maxLength = '', ...rest } = node;
    const pattern = `^[^${UNPRINTABLE}]{${minLength},${maxLength}}$`;
    return format === 'single-line' && !node.pattern ? { ...rest, pattern } : node;
  });

const faultFinders = new WeakMap<TSchema, ValidateFunction>();

function faultFinderOf(schema: TSchema): ValidateFunction {
  const $defs: Record<string, SchemaNode> = {};
  const compile = () => {
    const root = byJsonType(hoistReferenced(schema as SchemaNode, $defs, '#/$defs/', (each) => each));
    return thorough.compile({ ...root, $defs: eachByJsonType($defs) });
  };
  const finder = faultFinders.get(schema) ?? compile();
  faultFinders.set(schema, finder);
  return finder;
}

const eachByJsonType = ($defs: Record<string, SchemaNode>) =>
  Object.fromEntries(Object.entries($defs).map(([title, schema]) => [title, byJsonType(schema)]));

/** Each titled part becomes a function of its own: V8 does not optimize one as long as a whole board's. */
function validatorOf(schema: TSchema): ValidateFunction {
  let validator = validators.get(schema);
  if (!validator) {
    const $defs: Record<string, SchemaNode> = {};
    const root = byJsonType(hoistTitled(withLinesAsPatterns(schema as SchemaNode), $defs, '#/$defs/'));
    validator = quick.compile({ ...root, $defs: eachByJsonType($defs) });
    validators.set(schema, validator);
  }
  return validator;
}

const unmended = new WeakMap<object, Record<string, unknown>>();

/** A field of what `read` gave, as it was before any mending. */
export function asSent<Body extends object>(body: Body, field: keyof Body & string): object {
  const sent = unmended.get(body);
  return (sent ? sent[knownSpelling(field, Object.keys(sent)) ?? field] : body[field]) as object;
}

/**
 * Gives a value as its schema types it, or throws an `InputError` that names each mistake.
 * Clean input is returned as it is, and pays only for one strict validation. Any other costs far more, and
 * `beforeMending` is told of it first.
 */
export function read<T extends TSchema>(schema: T, value: unknown, beforeMending?: () => void): Static<T> {
  const isValid = validatorOf(schema) as ValidateFunction<Static<T>>;
  if (isValid(value)) return value;
  beforeMending?.();
  const mended = forgive(schema as SchemaNode, value);
  if (isValid(mended)) {
    if (isObject(mended)) unmended.set(mended, value as Record<string, unknown>);
    return mended;
  }
  const findAll = faultFinderOf(schema);
  findAll(mended);
  throw invalidFields('invalid-request', namingModels(mended, explain(findAll.errors ?? [])));
}
