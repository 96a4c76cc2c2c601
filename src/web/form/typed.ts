/** A draft holds each field as it was typed. Only here does it become what the API takes. */
import { typedNumber } from '../words/numbers.ts';
import type { Group, Schema } from './schema.ts';
import { type Fields, fieldsOf, isFields, type Path } from './values.ts';

/** JSON that is being typed, and may not be whole. */
export interface TypedJson {
  typedJson: string;
}

export const isTypedJson = (value: unknown): value is TypedJson => isFields(value) && 'typedJson' in value;

const NUMBER: Schema = { kind: 'number', isSigned: true };
const WRITTEN: Schema = { kind: 'written', isClause: false };

function childSchema(schema: Schema, value: Fields, name: string): [child: Schema | undefined, isRequired: boolean] {
  if (schema.kind === 'counts') return [NUMBER, false];
  const group = schema.kind === 'variant' ? schema.variants[String(value.type)] : (schema as Group);
  return [group?.fields[name], group?.required.includes(name) ?? false];
}

/** A card prints PW with its multiplier, as "5x2". */
function withPrintedPower(schema: Schema, value: Fields): Fields {
  const [, pw, multiplier] = /^\s*(\d+)\s*[xх×*]\s*(\d+)\s*$/i.exec(`${value.pw}`) ?? [];
  return pw && childSchema(schema, value, 'multiplier')[0] ? { ...value, pw, multiplier } : value;
}

/** What is not a number where one belongs is passed on, for the API to say what is wrong with it. */
export function parsed(schema: Schema, value: unknown, onBadJson?: (path: Path) => void, path: Path = []): unknown {
  if (isTypedJson(value))
    try {
      return JSON.parse(value.typedJson);
    } catch {
      onBadJson?.(path);
      return value;
    }
  if (typeof value === 'string') return schema.kind === 'number' ? typedNumber(value) : value.trim() || undefined;
  if (Array.isArray(value)) {
    const of = schema.kind === 'list' ? schema.of : WRITTEN;
    // An item that is left empty keeps its place, so that a fault points at the right one.
    return value.map((item, index) => parsed(of, item, onBadJson, [...path, index]) ?? '');
  }
  if (!isFields(value) || !['group', 'variant', 'counts'].includes(schema.kind)) return value;

  const entries = Object.entries(withPrintedPower(schema, value)).map(([name, typed]) => {
    const [child, isRequired] = childSchema(schema, value, name);
    if (!child) return [name, typed];
    const inner = parsed(child, typed, onBadJson, [...path, name]);
    const isOptional = child.kind === 'counts' || (child.kind === 'group' && child.required.length === 0);
    const isEmpty = isOptional && !isRequired && Object.keys(fieldsOf(inner)).length === 0;
    return [name, isEmpty ? undefined : inner];
  });
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

/** Its numbers are left empty: one that the page made up could be applied unseen. */
export function blank(schema: Schema): unknown {
  switch (schema.kind) {
    case 'group':
      return Object.fromEntries(schema.required.map((name) => [name, blank(schema.fields[name] ?? NUMBER)]));
    case 'variant':
      return Object.values(schema.variants).map(blank)[0];
    case 'list':
      return Array.from({ length: schema.fewest ?? 0 }, () => blank(schema.of));
    case 'word':
      return schema.words[0];
    case 'written':
      return { typedJson: '{}' } satisfies TypedJson;
    default:
      return '';
  }
}
