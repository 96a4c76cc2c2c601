/** Schemas that hold themselves, or that few requests use. Each is built, and compiled, when it is first needed. */
import Type, { type TSchema } from 'typebox';

const builders = new Map<string, () => TSchema>();
const built = new Map<string, TSchema>();

/** Stands for the schema with this title, which `define` may supply later. */
export const reference = <T>(title: string) => Type.Unsafe<T>({ 'x-schema': title });

export function define(title: string, build: () => TSchema): void {
  builders.set(title, build);
}

export function schemaTitled(title: string): TSchema {
  const schema = built.get(title) ?? builders.get(title)?.();
  if (!schema) throw new Error(`No schema has the title ${title}`);
  built.set(title, schema);
  return schema;
}
