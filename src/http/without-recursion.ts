/**
 * Swagger UI writes out every reference of an operation before it shows it. The ability language's schemas all refer
 * to one another, and there are so many ways through them that the browser would freeze.
 */
import { isObject } from '../input/forgive.ts';
import { isNested } from '../input/json.ts';

type Schemas = Record<string, unknown>;

const nameIn = (value: unknown): string | undefined =>
  isObject(value) && typeof value.$ref === 'string' ? value.$ref.split('/').at(-1) : undefined;

function referredToBy(value: unknown): string[] {
  const name = nameIn(value);
  if (name) return [name];
  return isNested(value) ? Object.values(value).flatMap(referredToBy) : [];
}

function recursiveAmong(schemas: Schemas): Set<string> {
  const referred = new Map(Object.entries(schemas).map(([name, schema]) => [name, referredToBy(schema)]));
  const leadsToItself = (name: string) => {
    const reached = new Set(referred.get(name));
    for (const each of reached) for (const next of referred.get(each) ?? []) reached.add(next);
    return reached.has(name);
  };
  return new Set(Object.keys(schemas).filter(leadsToItself));
}

function onlyNaming(value: unknown, names: ReadonlySet<string>): unknown {
  if (Array.isArray(value)) return value.map((item) => onlyNaming(item, names));
  if (!isObject(value)) return value;
  const name = nameIn(value) ?? '';
  if (names.has(name))
    return { title: name, description: `${value.description ?? ''} See ${name} under Schemas.`.trim() };
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, onlyNaming(child, names)]));
}

/** The OpenAPI document, in which a recursive schema only names the other recursive ones that it holds. */
export function withoutRecursion<Document extends { components?: { schemas?: Schemas } }>(
  document: Document,
): Document {
  const { schemas = {} } = document.components ?? {};
  const recursive = recursiveAmong(schemas);
  const cut = [...recursive].map((name) => [name, onlyNaming(schemas[name], recursive)]);
  return { ...document, components: { ...document.components, schemas: { ...schemas, ...Object.fromEntries(cut) } } };
}
