import type { ErrorObject } from 'ajv';
import { knownSpelling, tagOf } from './forgive.ts';
import { type FieldError, pointerTo, quote } from './input-error.ts';
import { hint, likelyName, suggestion } from './nearest.ts';
import { ownJsonFault } from './own-json.ts';
import type { SchemaNode } from './vocabulary.ts';

const MOST_EXPLAINED = 200;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  object: 'an object',
  array: 'a list',
};

const fieldsOf = (error: ErrorObject) => Object.keys((error.parentSchema as SchemaNode).properties ?? {});
const hintFor = (typed: unknown, allowed: readonly unknown[]) =>
  typeof typed === 'string' ? hint(typed, allowed.map(String)) : '';
const oneOf = (allowed: readonly unknown[]) => `one of ${allowed.map(quote).join(', ')}`;

function unknownField(name: string, known: readonly string[]): string {
  const twin = knownSpelling(name, known);
  return twin ? `gives ${quote(twin)} a second time` : `is not a known field${suggestion(name, known, known.length)}`;
}

function wrongWord({ params, data, parentSchema }: ErrorObject): string {
  const mayBeNumber = (parentSchema as SchemaNode)['x-or-number'];
  if (mayBeNumber && /^\s*[+-]?\.?\d/.test(`${data}`)) return `must be a bare number with no unit, not ${quote(data)}`;
  const allowed = `${mayBeNumber ? 'a number or ' : ''}${oneOf(params.allowedValues)}`;
  return `must be ${allowed}, not ${quote(data)}${hintFor(data, params.allowedValues)}`;
}

/** What goes in the object that was wanted. */
function contentsOf(error: ErrorObject): string {
  const tags = (error.parentSchema as SchemaNode).oneOf?.map(tagOf);
  if (tags) return `; its "type" is ${oneOf(tags)}`;
  const fields = fieldsOf(error);
  return fields.length > 0 ? `; its fields are ${fields.map(quote).join(', ')}` : '';
}

function detailOf(error: ErrorObject): string {
  const { keyword, params, data, message } = error;
  const typeName = (type: string) => TYPE_NAMES[type] ?? type;
  const details: Record<string, () => string | undefined> = {
    type: () => `must be ${[params.type].flat().map(typeName).join(' or ')}, not ${quote(data)}${contentsOf(error)}`,
    enum: () => wrongWord(error),
    minimum: () => `must be at least ${params.limit}, not ${quote(data)}`,
    maximum: () => `must be at most ${params.limit}, not ${quote(data)}`,
    exclusiveMinimum: () => `must be more than ${params.limit}, not ${quote(data)}`,
    minLength: () => 'must not be empty',
    maxLength: () => `must be at most ${params.limit} characters long`,
    minItems: () => `must have at least ${params.limit} ${params.limit === 1 ? 'item' : 'items'}`,
    maxItems: () => `must have at most ${params.limit} items`,
    minProperties: () => `must have at least ${params.limit} ${params.limit === 1 ? 'field' : 'fields'}`,
    maxProperties: () => `must have at most ${params.limit} entries`,
    format: () => 'must not hold a control character or a lone surrogate',
    'x-own-json': () => ownJsonFault(data),
  };
  return details[keyword]?.() ?? message ?? 'is not valid';
}

function explainOne(error: ErrorObject): FieldError {
  const { keyword, params, instancePath, propertyName } = error;
  const at = (key: string, detail: string) => ({ pointer: pointerTo(instancePath, key.slice(0, 100)), detail });
  if (keyword === 'required') return at(params.missingProperty, 'is required');
  if (keyword === 'additionalProperties') {
    return at(params.additionalProperty, unknownField(params.additionalProperty, fieldsOf(error)));
  }
  if (keyword === 'discriminator') {
    const tags = (error.parentSchema as SchemaNode).oneOf?.map(tagOf) ?? [];
    const allowed = oneOf(tags);
    const isMissing = params.tagValue === undefined;
    return at(
      'type',
      isMissing
        ? `is required: ${allowed}`
        : `must be ${allowed}, not ${quote(params.tagValue)}${hintFor(params.tagValue, tags)}`,
    );
  }
  if (propertyName !== undefined) return at(propertyName, `has a name that ${detailOf(error)}`);
  return { pointer: instancePath, detail: detailOf(error) };
}

/** One error for each mistake: a misspelled field is not also reported as missing. */
export function explain(allErrors: readonly ErrorObject[]): FieldError[] {
  const errors = allErrors
    .slice(0, MOST_EXPLAINED)
    .filter(({ keyword }) => keyword !== 'propertyNames' && keyword !== 'if');
  const misspelled = errors
    .filter(({ keyword }) => keyword === 'additionalProperties')
    .map((error) => pointerTo(error.instancePath, likelyName(error.params.additionalProperty, fieldsOf(error)) ?? ''));
  const byPointer = new Map<string, FieldError>();
  for (const error of errors) {
    const explained = explainOne(error);
    const isEcho = error.keyword === 'required' && misspelled.includes(explained.pointer);
    if (!isEcho && !byPointer.has(explained.pointer)) byPointer.set(explained.pointer, explained);
  }
  return [...byPointer.values()];
}
