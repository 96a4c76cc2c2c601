/** The API's schemas as forms need them. scripts/form-schemas.mjs writes them out for each ruleset. */

export interface Group {
  kind: 'group';
  fields: Readonly<Record<string, Schema>>;
  required: readonly string[];
  /** The API can tell it in words. */
  isSpecial?: boolean;
}

/** One of several groups, told apart by `type`. */
export interface Variant {
  kind: 'variant';
  variants: Readonly<Record<string, Group>>;
}

export type Schema =
  | Group
  | Variant
  | { kind: 'text' }
  | { kind: 'number'; isSigned: boolean }
  | { kind: 'word'; words: readonly (string | boolean)[] }
  | { kind: 'list'; of: Schema; fewest?: number; most?: number }
  | { kind: 'counts' }
  | { kind: 'abilities'; takesNames: boolean; takesDefinitions: boolean }
  | { kind: 'written'; isClause: boolean };

export type OfKind<Kind extends Schema['kind']> = Extract<Schema, { kind: Kind }>;

export interface Forms {
  board: Group;
  action: Variant;
}

export const NO_FIELDS: Group = { kind: 'group', fields: {}, required: [] };

export const isScalar = ({ kind }: Schema): boolean => kind === 'text' || kind === 'number' || kind === 'word';

/** Those of `names` that the group has. */
export const withOnly = (group: Group, names: readonly string[]): Group => ({
  ...group,
  fields: Object.fromEntries(Object.entries(group.fields).filter(([name]) => names.includes(name))),
});

export function itemOf(list?: Schema): Group {
  return list?.kind === 'list' && list.of.kind === 'group' ? list.of : NO_FIELDS;
}
