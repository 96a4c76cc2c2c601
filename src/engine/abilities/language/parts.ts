/** The parts of the language that a word's fields can hold. Each game's schema fills them in with its own words. */
import Type, { type Static, type TOptional, type TProperties, type TSchema, type TUnsafe } from 'typebox';
import type { Amount, Bounds, Clause, Condition, Effect, OneOrMore, Option, Role, Words } from './definition.ts';

interface Parts<W extends Words> {
  amount: Amount<W>;
  amounts: readonly Amount<W>[];
  bounds: Bounds<W>;
  comparison: Bounds<W> & { amount: Amount<W> };
  condition: Condition<W>;
  /** A condition on each model in turn. */
  filter: Condition<W>;
  effects: readonly Effect<W>[];
  clauses: readonly Clause<W>[];
  options: readonly Option<W>[];
  role: Role;
  moment: W['moment'];
  deed: W['deed'];
  stat: W['stat'];
  /** Names, which must be known on the board. */
  ability: string;
  counter: string;
  /** A counter that a side can hold. */
  pool: string;
  abilities: OneOrMore<string>;
  counters: OneOrMore<string>;
}

type AnyParts = Parts<Omit<Words, 'facts' | 'effect'> & { facts: Condition; effect: Effect }>;

export type PartName = keyof AnyParts;
export type Part<N extends PartName = PartName> = TUnsafe<AnyParts[N]> & { part: N; description?: string };

export const part = <N extends PartName>(name: N, description?: string) =>
  Type.Unsafe({ part: name, ...(description && { description }) }) as Part<N>;

/** As `optional`, but it keeps the part's name in its type. */
export const optionalPart = <N extends PartName>(name: N, description?: string) =>
  Type.Optional(part(name, description)) as unknown as TOptional<Part<N>> & { part: N };

export const partOf = (schema: TSchema): PartName | undefined => (schema as Partial<Part>).part;

/** A field's type in one game's words. */
export type Spelled<S extends TSchema, W extends Words> = S extends { part: infer N extends PartName }
  ? Parts<W>[N]
  : Static<S>;

export type SpelledFields<F extends TProperties, W extends Words> = {
  [K in keyof F as F[K] extends TOptional ? never : K]: Spelled<F[K], W>;
} & { [K in keyof F as F[K] extends TOptional ? K : never]?: Spelled<F[K], W> };
