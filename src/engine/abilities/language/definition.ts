/** The shape of an ability as data. `W` holds one game's own words; without it, any word is allowed. */
import type { Translated } from '../../sentences/phrase.ts';

/** The models that a clause can name. `it` is the one in hand: the model being tested, or that an `each` has reached. */
export const ROLES = ['self', 'it', 'subject', 'other', 'attacker', 'target', 'picked', 'giver'] as const;
export const DURATIONS = ['action', 'activation', 'until-activation', 'round', 'game'] as const;
export const PERIODS = ['action', 'activation', 'round', 'game'] as const;
export const PLACES = ['table', 'reserve', 'removed'] as const;
export const PARAMETERS = ['$x', '$y', '$z'] as const;
/** A `name` is that of an ability or a counter, and a `text` is any words, brackets and colons included. */
export const PARAMETER_TYPES = ['number', 'keyword', 'ability', 'counter', 'name', 'text'] as const;
/** The ways to alter a number, in the order in which they are applied. */
export const ALTERATIONS = ['set', 'change', 'atLeast', 'atMost'] as const;
/** The most that a variable cost can be, so that each amount can be offered. */
export const MOST_EXTRA = 20;

export type Role = (typeof ROLES)[number];
export type Duration = (typeof DURATIONS)[number];
export type Period = (typeof PERIODS)[number];
export type Place = (typeof PLACES)[number];
export type OneOrMore<T> = T | readonly T[];

export interface Words {
  moment: string;
  number: string;
  quantity: string;
  stat: string;
  deed: string;
  waiver: string;
  playedAs: string;
  facts: object;
  effect: { type: string };
}

export interface AnyWords extends Words {
  facts: { readonly [fact: string]: unknown };
  effect: { type: string; to?: Whom; readonly [field: string]: unknown };
}

export interface Formula<W extends Words = AnyWords> {
  the?: W['quantity'];
  stat?: W['stat'];
  counters?: string;
  pool?: string;
  models?: Condition<W>;
  sum?: readonly Amount<W>[];
  of?: Role;
  times?: Amount<W>;
  dividedBy?: number;
  plus?: Amount<W>;
  atLeast?: Amount<W>;
  atMost?: Amount<W>;
  if?: Condition<W>;
}

export type Amount<W extends Words = AnyWords> = number | W['quantity'] | (typeof PARAMETERS)[number] | Formula<W>;

export interface Bounds<W extends Words = AnyWords> {
  atLeast?: Amount<W>;
  atMost?: Amount<W>;
}

/** Not an interface, so that a condition in one game's words fits where any word is allowed. */
export type Logic<W extends Words = AnyWords> = { [R in Role]?: Condition<W> } & {
  all?: readonly Condition<W>[];
  any?: readonly Condition<W>[];
  not?: Condition<W>;
  some?: Condition<W>;
  of?: Role;
};

/** Every key must hold. */
export type Condition<W extends Words = AnyWords> = Logic<W> & W['facts'];

export interface Selection<W extends Words = AnyWords> {
  where: Condition<W>;
  nearest?: Amount<W>;
  choose?: Amount<W>;
}

export type Whom<W extends Words = AnyWords> = Role | Selection<W>;
export type Effect<W extends Words = AnyWords> = W['effect'];

export interface Option<W extends Words = AnyWords> {
  id: string;
  name?: string | Translated;
  do: readonly Effect<W>[];
}

export interface Cost<W extends Words = AnyWords> {
  ap?: Amount<W>;
  health?: Amount<W>;
  counters?: Readonly<Record<string, number>>;
  pool?: Readonly<Record<string, number>>;
  extra?: { of: string; most?: Amount<W> };
}

export interface Limit<W extends Words = AnyWords> {
  times?: Amount<W>;
  per: Period;
  key?: string;
}

type Alterations<W extends Words> = Partial<
  Record<(typeof ALTERATIONS)[number], Partial<Record<W['number'], Amount<W>>>>
>;

export type Standing<W extends Words = AnyWords> = Alterations<W> & {
  type: 'standing';
  for?: 'attacker' | 'target' | Condition<W>;
  while?: Condition<W>;
  stacks?: boolean;
  grant?: readonly string[];
  suppress?: readonly string[];
  immune?: readonly string[];
  ignore?: readonly string[];
  disown?: readonly string[];
  unaffectedBy?: readonly string[];
  forbid?: readonly W['deed'][];
  waive?: readonly W['waiver'][];
};

export interface Usable<W extends Words = AnyWords> {
  id?: string;
  if?: Condition<W>;
  cost?: Cost<W>;
  limit?: Limit<W>;
}

export interface Trigger<W extends Words = AnyWords> extends Usable<W> {
  type: 'trigger';
  on: OneOrMore<W['moment']>;
  for?: Condition<W>;
  from?: readonly Place[];
  optional?: boolean;
  default?: 'use' | 'decline';
  stacks?: boolean;
  pick?: Condition<W>;
  do: readonly Effect<W>[];
}

export interface ActionClause<W extends Words = AnyWords> extends Usable<W> {
  type: 'action';
  name?: string | Translated;
  as?: W['playedAs'];
  reactive?: boolean;
  target?: Condition<W>;
  clauses?: readonly Clause<W>[];
  do?: readonly Effect<W>[];
}

export type Clause<W extends Words = AnyWords> = Standing<W> | Trigger<W> | ActionClause<W>;

export interface Parameter {
  type: (typeof PARAMETER_TYPES)[number];
  /** The last parameter may take any number of arguments. */
  many?: boolean;
  default?: number | string;
  among?: readonly string[];
}

export interface Counter<W extends Words = AnyWords> {
  most?: number;
  lasts?: Duration;
  quiet?: boolean;
  clauses?: readonly Clause<W>[];
}

export interface Definition<W extends Words = AnyWords> {
  id: string;
  name?: string | Translated;
  keywords?: readonly string[];
  takes?: readonly Parameter[];
  clauses?: readonly Clause<W>[];
  counter?: Counter<W>;
  atNoHealth?: readonly string[];
  leftOut?: LeftOut;
}

/** The parts of a card's ability that are not applied. */
export type LeftOut = readonly (string | Translated)[];

/** An ability on a card: its name as printed, or its definition. */
export type Printed = string | Definition;

/** An ability that a model was given for a while. With `clauses`, only those, under the ability's name. */
export interface Grant {
  ability: string;
  name?: string | Translated;
  keywords?: readonly string[];
  clauses?: readonly Clause[];
  lasts: Duration;
  giver?: string;
  extra?: number;
}

export const listed = <T>(value: OneOrMore<T>): readonly T[] => (Array.isArray(value) ? value : [value as T]);

/** A card that a verb holds may carry the caller's own JSON, which is not in the language. */
export const isCallersJson = (key: string) => key === 'meta';

/** Which parameter a text such as `$y` stands for, or -1. */
export const parameterIndex = (text: string) => (PARAMETERS as readonly string[]).indexOf(text);
