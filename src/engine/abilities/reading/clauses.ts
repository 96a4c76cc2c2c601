import { isObject } from '../../../input/forgive.ts';
import { onceARequest } from '../../play/once-a-request.ts';
import { ALTERATIONS, type Clause, isCallersJson, listed } from '../language/definition.ts';
import { remembered } from './remembered.ts';

/** What a clause bears on, such as `number:as`, `on:hits` or `grant`. Rules look clauses up by it. */
export type Key = string;

/** Rules ask for the same keys again and again, and one that is spelled anew must be hashed anew. */
const prefixed = (prefix: string) => remembered((word): Key => prefix + word);

export const keyOf = {
  moment: prefixed('on:'),
  number: prefixed('number:'),
  deed: prefixed('forbid:'),
  waiver: prefixed('waive:'),
  /** A clause asks whether a model has had the moment. */
  history: prefixed('did:'),
  /** A clause suppresses the ability with this id, or ignores the counter. */
  stopped: prefixed('stops:'),
};

/** The key of a clause that reaches other models than its bearer, wherever they stand. */
export const reaching = prefixed('for ');

/** The key of a clause that a model may hold only because a standing clause or terrain lends it. */
export const lent = prefixed('lent ');

function keysOf(clause: Clause): Key[] {
  if (clause.type === 'action') return ['action'];
  if (clause.type === 'trigger') return listed(clause.on).map(keyOf.moment);
  return [
    ...new Set(ALTERATIONS.flatMap((way) => Object.keys(clause[way] ?? {}).map(keyOf.number))),
    ...(['grant', 'suppress', 'immune', 'ignore', 'disown', 'unaffectedBy'] as const).filter((name) => clause[name]),
    ...(clause.forbid ?? []).map(keyOf.deed),
    ...(clause.waive ?? []).map(keyOf.waiver),
  ];
}

const reachesOthers = (clause: Clause) => clause.type !== 'action' && typeof clause.for === 'object';

/** How far a clause reaches, where its condition asks that before anything that a ruling could take note of. */
function rangeOf(clause: Clause): number {
  // A trigger's condition is read later, when the models may have moved.
  const condition = clause.type === 'standing' && typeof clause.for === 'object' ? clause.for : {};
  const first = Object.keys(condition).find((word) => word !== 'side' && word !== 'another');
  const range = first === 'within' && condition.of === undefined ? condition.within : undefined;
  return typeof range === 'number' ? range : Number.POSITIVE_INFINITY;
}

const isClause = (value: object): value is Clause =>
  'type' in value && (value.type === 'standing' || value.type === 'trigger' || value.type === 'action');

/** All that some clauses hold, at any depth. */
class Contents {
  /** The keys of every clause that these hold or can hand out, and of the history that they ask for. */
  readonly keys = new Set<Key>();
  /** The abilities and counters that they can hand out. */
  readonly gives: string[] = [];
  /** Those of them that a standing clause grants. */
  readonly lends: string[] = [];
  /** The abilities that they suppress, and the counters that they ignore. */
  readonly stops: string[] = [];
  /** Every field and fact that they spell. */
  readonly words = new Set<string>();

  constructor(list: readonly Clause[]) {
    this.#survey(list);
  }

  #index(clause: Clause): void {
    if (clause.type === 'action') this.keys.add(`action:${clause.id}`);
    if (clause.type === 'standing') {
      this.lends.push(...(clause.grant ?? []));
      this.stops.push(...(clause.suppress ?? []), ...(clause.ignore ?? []));
    }
    for (const key of keysOf(clause)) {
      this.keys.add(key);
      if (reachesOthers(clause)) this.keys.add(reaching(key));
    }
  }

  #survey(value: unknown): void {
    if (Array.isArray(value)) for (const item of value) this.#survey(item);
    if (!isObject(value)) return;
    const { type, amount, did, follows, lasts, limit, grant, ability, counter, abilities } = value;
    if (isClause(value)) this.#index(value);
    if (type === 'ap' && !(typeof amount === 'number' && amount < 0)) this.keys.add('gives:ap');
    if (follows) this.keys.add('follows');
    if (type === 'score') this.keys.add('scores');
    if (typeof did === 'string') this.keys.add('did').add(keyOf.history(did));
    if (lasts === 'action' || (isObject(limit) && limit.per === 'action')) this.keys.add('lasts:action');
    this.gives.push(...[grant, ability, counter, abilities].flat().filter((name) => typeof name === 'string'));
    for (const [key, inner] of Object.entries(value)) {
      this.words.add(key);
      if (!isCallersJson(key)) this.#survey(inner);
    }
  }
}

let serials = 0;

/** A list of clauses, indexed. */
export class Clauses {
  static readonly #indexed = onceARequest((list: readonly Clause[]): Clauses => new Clauses(list));
  static readonly none = Clauses.of([]);

  readonly list: readonly Clause[];
  /** How far each of these that reaches others does so. */
  readonly ranges: readonly { key: Key; range: number }[];
  readonly #byKey = new Map<Key, Clause[]>();
  readonly #serial = serials++;
  #contents?: Contents;

  static of(list: readonly Clause[] | undefined): Clauses {
    return list ? Clauses.#indexed(list) : Clauses.none;
  }

  private constructor(list: readonly Clause[]) {
    this.list = list;
    for (const clause of list)
      for (const key of keysOf(clause)) this.#byKey.set(key, [...(this.about(key) ?? []), clause]);
    this.ranges = list
      .filter(reachesOthers)
      .flatMap((clause) => keysOf(clause).map((key) => ({ key, range: rangeOf(clause) })));
  }

  /** Found when first asked for, since of a card's own actions most rulings need only the list. */
  get contents(): Contents {
    this.#contents ??= new Contents(this.list);
    return this.#contents;
  }

  about(key: Key): readonly Clause[] | undefined {
    return this.#byKey.get(key);
  }

  /** By themselves, or through an ability that they grant. */
  get mayReachOthers(): boolean {
    return this.ranges.length > 0 || this.#byKey.has('grant');
  }

  /** `odds` compares tasks as JSON, for which a number is enough. */
  toJSON(): number {
    return this.#serial;
  }
}
