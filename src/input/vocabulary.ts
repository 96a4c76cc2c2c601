/** The few kinds of JSON Schema that Umpire writes. A schema with a `title` becomes an OpenAPI component. */

import Type, { type Static, type TProperties, type TSchema, type TSchemaOptions } from 'typebox';
import { define, schemaTitled } from './references.ts';

/** A schema as plain data, for code that walks one. */
export interface SchemaNode {
  $ref?: string;
  /** The title of the schema that this stands for. */
  'x-schema'?: string;
  /** A number may stand in place of these words. */
  'x-or-number'?: boolean;
  title?: string;
  description?: string;
  type?: string | string[];
  enum?: readonly unknown[];
  properties?: Record<string, SchemaNode>;
  required?: readonly string[];
  additionalProperties?: boolean | SchemaNode;
  items?: SchemaNode;
  maxItems?: number;
  format?: string;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  oneOf?: readonly SchemaNode[];
  anyOf?: readonly SchemaNode[];
  allOf?: readonly SchemaNode[];
  if?: SchemaNode;
  discriminator?: { propertyName: string; mapping?: Record<string, string> };
}

type Notes = TSchemaOptions | string | undefined;

const notes = (given: Notes): TSchemaOptions => (typeof given === 'string' ? { description: given } : (given ?? {}));

export const optional = Type.Optional;

/** An object in a request: an unknown field is refused. */
export const closed = <P extends TProperties>(properties: P, about?: Notes) =>
  Type.Object(properties, { ...notes(about), additionalProperties: false });

/** An object in a reply: later releases may add fields. */
export const open = <P extends TProperties>(properties: P, about?: Notes) => Type.Object(properties, notes(about));

/** One of a few fixed words. */
export const words = <const W extends readonly string[]>(values: W, about?: Notes) =>
  Type.Unsafe<W[number]>({ type: 'string', enum: values, ...notes(about) });

export const tag = <const W extends string>(word: W) => words([word]);

/** Objects told apart by their `type`, so that one mistake gives one error. */
export const tagged = <const V extends readonly TSchema[]>(variants: V, about?: Notes) =>
  Type.Unsafe<Static<V[number]>>({
    type: 'object',
    oneOf: variants,
    discriminator: { propertyName: 'type' },
    ...notes(about),
  });

export const list = <T extends TSchema>(item: T, maxItems: number, about?: Notes) =>
  Type.Array(item, { maxItems, ...notes(about) });

/** Forms that their JSON types tell apart. A reference among them is for an object. */
export const either = <const V extends readonly TSchema[]>(forms: V, about?: Notes) =>
  Type.Unsafe<Static<V[number]>>({ anyOf: forms, ...notes(about) });

export const jsonTypeOf = ({ type = 'object' }: SchemaNode): string => (type === 'integer' ? 'number' : `${type}`);

export const oneOrMore = <T extends TSchema>(item: T, maxItems: number) =>
  Type.Unsafe<Static<T> | readonly Static<T>[]>(either([item, list(item, maxItems, { minItems: 1 })]));

export const whole = (minimum: number, maximum: number, about?: Notes) =>
  Type.Integer({ minimum, maximum, ...notes(about) });

export const decimal = (minimum: number, maximum: number, about?: Notes) =>
  Type.Number({ minimum, maximum, ...notes(about) });

export const positive = (maximum: number, about?: Notes) =>
  Type.Number({ exclusiveMinimum: 0, maximum, ...notes(about) });

export const flag = (about?: Notes) => Type.Boolean(notes(about));

/** One line of text, without control characters or lone surrogates. */
export const line = (maxLength: number, about?: Notes) =>
  Type.String({ minLength: 1, maxLength, format: 'single-line', ...notes(about) });

/** Text that may also hold line breaks and tabs. */
export const paragraphs = (maxLength: number, about?: Notes) =>
  Type.String({ minLength: 1, maxLength, format: 'multi-line', ...notes(about) });

/** An object whose keys the caller chooses. */
export const dictionary = <T extends TSchema>(value: T, maxProperties: number, about?: Notes, longestKey = 64) =>
  Type.Unsafe<Record<string, Static<T>>>({
    type: 'object',
    propertyNames: line(longestKey),
    additionalProperties: value,
    maxProperties,
    ...notes(about),
  });

/** Lists, text and numbers in replies, which carry no bounds. */
export const many = <T extends TSchema>(item: T, about?: Notes) => Type.Array(item, notes(about));
export const text = (about?: Notes) => Type.String(notes(about));
export const integer = (about?: Notes) => Type.Integer(notes(about));
export const number = (about?: Notes) => Type.Number(notes(about));

export const Meta = Type.Unsafe<Record<string, unknown>>({
  type: 'object',
  additionalProperties: true,
  'x-own-json': true,
  description: 'Your own JSON object, returned untouched. At most 4 KiB and 8 levels deep.',
});

/** Rebuilds a schema, changing each node after its children. */
export function mapSchema(schema: SchemaNode, change: (node: SchemaNode) => SchemaNode): SchemaNode {
  // `true` and `false` are schemas too.
  const inner = (child: SchemaNode) => (typeof child === 'object' ? mapSchema(child, change) : child);
  const { properties, items, oneOf, anyOf, allOf, additionalProperties } = schema;
  return change({
    ...schema,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, child]) => [key, inner(child)])),
    }),
    ...(items && { items: inner(items) }),
    ...(oneOf && { oneOf: oneOf.map(inner) }),
    ...(anyOf && { anyOf: anyOf.map(inner) }),
    ...(allOf && { allOf: allOf.map(inner) }),
    ...(typeof additionalProperties === 'object' && { additionalProperties: inner(additionalProperties) }),
  });
}

/** Moves each titled part of a schema into `named`, and leaves a reference that starts with `prefix`. */
export function hoistTitled(schema: SchemaNode, named: Record<string, SchemaNode>, prefix: string): SchemaNode {
  return mapSchema(schema, ({ title, ...node }) => {
    if (!title) return node;
    named[title] ??= node;
    if (JSON.stringify(named[title]) !== JSON.stringify(node)) throw new Error(`Two schemas have the title ${title}`);
    return { $ref: prefix + title };
  });
}

/** Moves each schema that is referred to into `named`, as `prepare` makes it, and leaves a `$ref`. */
export function hoistReferenced(
  schema: SchemaNode,
  named: Record<string, SchemaNode>,
  prefix: string,
  prepare: (schema: SchemaNode) => SchemaNode,
): SchemaNode {
  return mapSchema(prepare(schema), ({ 'x-schema': title, ...node }) => {
    if (!title) return node;
    if (!named[title]) {
      // Its place is taken first, since it may hold itself.
      named[title] = {};
      named[title] = hoistReferenced(schemaTitled(title) as SchemaNode, named, prefix, prepare);
    }
    return { ...node, $ref: prefix + title };
  });
}

function returnedTitle(title: string): string {
  define(`Returned${title}`, () => returned(schemaTitled(title)));
  return `Returned${title}`;
}

/** A request's schema as it appears in replies: open to new fields, with no shorthand, and under names of its own. */
export function returned<T extends TSchema>(schema: T) {
  const reopened = mapSchema(schema as SchemaNode, ({ additionalProperties, ...node }) => ({
    ...node,
    ...(additionalProperties && { additionalProperties }),
    ...(node.properties && { type: 'object' }),
    ...(node.title && { title: `Returned${node.title}` }),
    ...(node['x-schema'] && { 'x-schema': returnedTitle(node['x-schema']) }),
  }));
  return Type.Unsafe<Static<T>>(reopened);
}
