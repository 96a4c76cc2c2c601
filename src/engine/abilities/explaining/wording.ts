/** Puts conditions, amounts and effects into words. Each word of the vocabulary says its own part. */
import type { Language, Translated } from '../../sentences/phrase.ts';
import {
  type Amount,
  type Bounds,
  type Clause,
  type Condition,
  type Duration,
  type Effect,
  listed,
  type OneOrMore,
  ROLES,
  type Role,
  type Whom,
} from '../language/definition.ts';
import { partOf } from '../language/parts.ts';
import type { Fact, Moment, Verb, Vocabulary } from '../language/vocabulary.ts';
import { nameKey, split } from '../reading/printed.ts';
import { LASTING } from '../sentences.ts';
import { CASES, type Case, type Forms, type Party, type Said } from './grammar.ts';
import { LEXICONS, type Lexicon } from './lexicon.ts';

export interface Glossary {
  vocabulary: Vocabulary;
  /** The title of an ability or a counter, if the name is known. */
  titleOf(name: string): string | Translated | undefined;
  /** The name of the ability being explained. */
  own: string | Translated;
  ownId: string;
  /** Clauses hold effects, and effects hold clauses. */
  clauses(say: Wording, clauses: readonly Clause[]): string[];
}

/** What is said of the model in hand, and what is said of anything else. */
interface Parts {
  predicates: string[];
  clauses: string[];
}

const isPlain = (amount: Amount) =>
  typeof amount === 'number' || (typeof amount === 'string' && amount.startsWith('$'));
const NOUN_KEYS = ['the', 'stat', 'counters', 'pool', 'of'];
export const parametersShown = (text: string) => text.replace(/\$(?=[xyz])/g, '');

/** What a negative amount takes away, where its form shows that it is one. */
export function lossIn(amount: Amount): Amount | undefined {
  if (typeof amount !== 'object') return typeof amount === 'number' && amount < 0 ? -amount : undefined;
  const { times, ...rest } = amount;
  const isLoss =
    typeof times === 'number' &&
    times < 0 &&
    [rest.plus, rest.atLeast, rest.atMost, rest.dividedBy].every((term) => term === undefined);
  return isLoss ? { ...rest, ...(times !== -1 && { times: -times }) } : undefined;
}

/** The role, if a condition asks only to be the model in it. */
export const soleRole = ({ is, ...rest }: Condition = {}): Role | undefined =>
  Object.keys(rest).length === 0 ? ROLES.find((role) => role === is) : undefined;

/** Where in a definition the words stand. */
interface Standpoint {
  /** Who each role is there, if not itself. */
  parties: Partial<Record<Role, Party>>;
  /** Those of the trigger. */
  moments?: readonly string[];
  /** More effects follow, so nested ones need brackets to show where they end. */
  isFollowed?: boolean;
  /** The action cannot be taken without naming a target. */
  isAimed?: boolean;
  /** The basic action that these clauses are in force for. */
  playedAs?: string;
  /** What is given here lasts while it is paid for, whatever its own duration. */
  isKeptUp?: boolean;
}

const ofBearer = (self: Party, giver: Party = 'giver'): Standpoint => ({
  parties: { self, it: self, subject: self, giver },
});

export class Wording {
  readonly language: Language;
  readonly words: Lexicon;
  readonly glossary: Glossary;
  readonly #standpoint: Standpoint;

  constructor(glossary: Glossary, language: Language, standpoint = ofBearer('self')) {
    this.language = language;
    this.words = LEXICONS[language];
    this.glossary = glossary;
    this.#standpoint = standpoint;
  }

  /** The same wording, where roles stand for others. */
  with(parties: Standpoint['parties']): Wording {
    return this.#from({ parties: { ...this.#standpoint.parties, ...parties } });
  }

  inHand(role: Role): Wording {
    return this.with({ it: this.#party(role) });
  }

  at(moments: readonly string[]): Wording {
    return this.#from({ moments });
  }

  /** For the effects of an action with this condition on its target. One that names none is taken on the bearer. */
  aimedAt(target: Condition = {}): Wording {
    return this.#from({ isAimed: this.#rulesOutBearer(target) });
  }

  get isAimed(): boolean {
    return this.#standpoint.isAimed === true;
  }

  get playedAs(): string | undefined {
    return this.#standpoint.playedAs;
  }

  keptUp(): Wording {
    return this.#from({ isKeptUp: true });
  }

  /** For clauses that another model holds: those of a counter, or of a gift from `giver`. */
  ofHolder(giver?: Role): Wording {
    const party = giver && this.#party(giver);
    return new Wording(this.glossary, this.language, ofBearer('holder', party === 'holder' ? undefined : party));
  }

  forms(role: Role): Forms {
    return this.words.roles[this.#party(role)];
  }

  role(role: Role, form: Case = 'nominative'): string {
    return this.forms(role)[CASES.indexOf(form)] as string;
  }

  /** What the trigger's moments call their amount or their cancelling, if they agree. */
  called(what: keyof NonNullable<Moment['calls']>): string | undefined {
    const { moments } = this.glossary.vocabulary;
    const names = new Set(this.#standpoint.moments?.map((name) => moments[name]?.calls?.[what]?.[this.language]));
    return names.size === 1 ? [...names][0] : undefined;
  }

  own(text: string | Translated): string {
    return typeof text === 'string' ? text : text[this.language];
  }

  /** An ability or a counter; the ability's own by default. */
  name(name?: string): string {
    if (name === undefined) return this.words.name(this.own(this.glossary.own));
    const [bare, args] = this.glossary.titleOf(name) ? [name, []] : split(name, [{ type: 'text' }]);
    const title = this.own(this.glossary.titleOf(bare) ?? bare);
    return parametersShown(this.words.name([title, ...args.map((arg) => `(${arg})`)].join(' ')));
  }

  anyName(names: OneOrMore<string>): string {
    return this.words.or(listed(names).map((name) => this.name(name)));
  }

  /** What is said of a model in a state of the core rules, if the name is of one. */
  mark(names: OneOrMore<string>): string | undefined {
    return this.glossary.vocabulary.marks.find(({ id }) => nameKey(`${names}`) === id)?.says[this.language];
  }

  /** A caller's own words, such as keywords. */
  anyWord(words: OneOrMore<string>): string {
    return this.words.or(listed(words).map((word) => this.words.name(parametersShown(word))));
  }

  anyOf<W extends string>(words: OneOrMore<W>, table: Readonly<Record<W, Translated>>): string {
    return this.words.or(listed(words).map((word) => table[word][this.language]));
  }

  term(kind: 'numbers' | 'deeds' | 'waivers' | 'playedAs', name: string): string {
    return this.glossary.vocabulary[kind][name]?.says[this.language] ?? name;
  }

  moment(name: string, who: string): string {
    return this.glossary.vocabulary.moments[name]?.says[this.language](who) ?? name;
  }

  lasts(duration: Duration): string {
    return this.#standpoint.isKeptUp ? this.words.meanwhile : LASTING[this.language][duration];
  }

  amount(amount: Amount): string {
    const { words } = this;
    if (typeof amount === 'number') return words.number(amount);
    if (typeof amount === 'string')
      return amount.startsWith('$') ? parametersShown(amount) : this.#quantity(amount, 'self');
    const { the, stat, counters, pool, models, sum = [], of = 'self', times, dividedBy, plus, if: condition } = amount;
    const whose = this.role(of, 'genitive');
    let text =
      (the && this.#quantity(the, of)) ??
      (stat && words.stat(whose, this.term('numbers', stat))) ??
      (counters && words.counters(whose, this.name(counters))) ??
      (pool && words.pool(whose, this.name(pool))) ??
      (models && words.count(this.models('each', models))) ??
      sum.map((term) => this.said(term).text).join(' + ');
    const isWorkedOn = [times, dividedBy, plus].some((term) => term !== undefined);
    if (isWorkedOn && (models || sum.length > 1)) text = `(${text})`;
    if (times !== undefined && times !== 1) text = `${this.#operand(times)} × ${text}`;
    if (dividedBy) text = words.roundedDown(text, dividedBy) + (plus === undefined ? '' : ',');
    if (plus !== undefined)
      text += typeof plus === 'number' && plus < 0 ? ` − ${words.number(-plus)}` : ` + ${this.#operand(plus)}`;
    if (amount.atLeast !== undefined || amount.atMost !== undefined) text = words.bounded(text, this.bounds(amount));
    return condition ? words.onlyIf(text, this.condition(condition)) : text;
  }

  /** In brackets, unless it is a bare number. */
  count(amount: Amount): string {
    return this.#operand(amount);
  }

  /** For an amount that has a unit. Only a formula that ends in a clause or a sum needs its brackets. */
  said(amount: Amount): Said {
    const isNoun = typeof amount !== 'object' || Object.keys(amount).every((key) => NOUN_KEYS.includes(key));
    return { text: isNoun ? this.amount(amount) : this.#operand(amount), isBare: isPlain(amount) };
  }

  signed(amount: Amount): string {
    const loss = lossIn(amount);
    return `${loss === undefined ? '+' : '-'}${this.#operand(loss ?? amount)}`;
  }

  /** A predicate, for changes to numbers by their names. */
  changes(amounts: readonly (readonly [number: string, amount: Amount])[]): string {
    return this.words.change(
      amounts.map(([name, amount]) => ({
        number: this.term('numbers', name),
        amount: this.signed(amount),
        isStat: this.glossary.vocabulary.stats.includes(name),
      })),
    );
  }

  inches(amount: Amount): string {
    return this.words.inches(this.amount(amount), isPlain(amount));
  }

  bounds({ atLeast, atMost }: Bounds): string {
    const { words } = this;
    if (atLeast !== undefined && atLeast === atMost) return words.exactly(this.said(atLeast).text);
    const [least, most] = [atLeast, atMost].map((bound) => (bound === undefined ? [] : [this.said(bound).text]));
    return words.and([...(least ?? []).map(words.atLeast), ...(most ?? []).map(words.atMost)]);
  }

  condition(condition: Condition | undefined, isNegated = false): string {
    if (!condition) return '';
    const { predicates, clauses } = this.#parts(condition, isNegated);
    const ofModel = predicates.length > 0 ? [`${this.role('it')} ${this.words.and(predicates)}`] : [];
    return this.words.and([...ofModel, ...clauses]) || this.words.anything;
  }

  /** A noun for the models that fit a condition. That the bearer may be among them is easily missed, so it is said. */
  models(how: 'each' | 'one', condition: Condition, more: readonly string[] = []): string {
    const { words } = this;
    const role = soleRole(condition);
    if (role && more.length === 0) return this.role(role);
    const { predicates, clauses } = this.with({ it: 'it' }).#parts(condition, false);
    return words.models(how, words.and(predicates), [
      ...(clauses.length > 0 ? [words.provided(words.and(clauses))] : []),
      ...(this.#rulesOutBearer(condition) ? [] : [words.bearerToo(this.role('self'))]),
      ...more,
    ]);
  }

  whom(whom: Whom): string {
    if (typeof whom === 'string') return this.role(whom);
    const { where, nearest, choose } = whom;
    return this.models('each', where, [
      ...(nearest === undefined ? [] : [this.words.nearest(this.count(nearest))]),
      ...(choose === undefined ? [] : [this.words.chosen(this.role('self'), this.count(choose))]),
    ]);
  }

  effects(effects: readonly Effect[] = []): string {
    return this.words.inOrder(
      effects.map((effect, at) => this.#from({ isFollowed: at < effects.length - 1 }).#effect(effect)),
    );
  }

  /** Effects inside another, in brackets wherever their end could be mistaken. */
  nested(effects: readonly Effect[] = []): string {
    const holdsOthers = ({ type }: Effect) =>
      Object.values(this.glossary.vocabulary.verbs[type]?.fields ?? {}).some((field) =>
        ['effects', 'options'].includes(partOf(field) ?? ''),
      );
    const isClear = effects.length <= 1 && !this.#standpoint.isFollowed && !effects.some(holdsOthers);
    return isClear ? this.effects(effects) : `[${this.effects(effects)}]`;
  }

  /** Clauses as they read for the model in a role, which is to bear them. */
  clauses(clauses: readonly Clause[] = [], bearer: Role = 'self', playedAs?: string): string {
    const standpoint = { ...ofBearer(this.#party(bearer), this.#party('giver')), playedAs };
    const say = new Wording(this.glossary, this.language, standpoint);
    return `[${this.glossary.clauses(say, clauses).join('; ')}]`;
  }

  #from(changes: Partial<Standpoint>): Wording {
    return new Wording(this.glossary, this.language, { ...this.#standpoint, ...changes });
  }

  #rulesOutBearer(condition: Condition): boolean {
    const { facts } = this.glossary.vocabulary;
    return (
      Object.entries(condition).some(([key, value]) => facts[key]?.rulesOutBearer?.(value)) ||
      (condition.all ?? []).some((part) => this.#rulesOutBearer(part))
    );
  }

  #party(role: Role): Party {
    return this.#standpoint.parties[role] ?? role;
  }

  #effect(effect: Effect): string {
    const { isImpersonal, says } = this.glossary.vocabulary.verbs[effect.type] as Verb;
    const { to = 'it' } = effect;
    const say = isImpersonal ? this : typeof to === 'string' ? this.inHand(to) : this.with({ it: 'it' });
    return says[this.language](effect, say, isImpersonal ? this.role('self') : this.whom(to));
  }

  #operand(amount: Amount): string {
    return isPlain(amount) ? this.amount(amount) : `(${this.amount(amount)})`;
  }

  #quantity(name: string, of: Role): string {
    return this.glossary.vocabulary.quantities[name]?.says[this.language](this.role(of, 'genitive'), this) ?? name;
  }

  /** To deny one bound is to state the opposite one. */
  #compared(quantity: string, bounds: Bounds, isNegated: boolean): string {
    const { words } = this;
    const { atLeast, atMost } = bounds;
    if (isNegated && atLeast === undefined && atMost !== undefined)
      return words.is(quantity, words.moreThan(this.said(atMost).text));
    if (isNegated && atMost === undefined && atLeast !== undefined)
      return words.is(quantity, words.lessThan(this.said(atLeast).text));
    return words.is(quantity, this.bounds(bounds), isNegated);
  }

  #parts(condition: Condition, isNegated: boolean): Parts {
    const keys = Object.keys(condition).filter((key) => key !== 'of');
    if (isNegated && keys.length !== 1)
      return { predicates: [], clauses: [this.words.notSo(this.condition(condition))] };
    const parts = keys.map((key) => this.#part(condition, key, isNegated));
    return { predicates: parts.flatMap((part) => part.predicates), clauses: parts.flatMap((part) => part.clauses) };
  }

  #part(condition: Condition, key: string, isNegated: boolean): Parts {
    const { words } = this;
    const value = condition[key];
    const clause = (text: string, isDenied = false) => ({
      predicates: [],
      clauses: [isDenied ? words.notSo(text) : text],
    });
    if (key === 'not') return this.#parts(value as Condition, !isNegated);
    if (key === 'some')
      return clause(words[isNegated ? 'existsNot' : 'exists'](this.models('one', value as Condition)));
    if (key === 'all' || key === 'any') {
      const each = value as Condition[];
      const isEither = (key === 'any') !== isNegated && each.length > 1;
      if (isEither) return clause(`(${words.either(each.map((one) => this.condition(one, isNegated)))})`);
      const parts = each.map((one) => this.#parts(one, isNegated));
      return { predicates: parts.flatMap((part) => part.predicates), clauses: parts.flatMap((part) => part.clauses) };
    }
    const role = ROLES.find((each) => each === key);
    if (role) return clause(this.inHand(role).condition(value as Condition, isNegated));
    const fact: Fact | undefined = this.glossary.vocabulary.facts[key];
    if (!fact) return clause(this.#compared(this.#quantity(key, 'it'), value as Bounds, isNegated));

    const origin = condition.of ?? 'self';
    if (isNegated && fact.denies) return clause(fact.denies[this.language](value, this, origin));
    const said = fact.says[this.language](value, this, origin);
    if (fact.isClause) return clause(said, isNegated);
    const predicate = isNegated !== (value === false) ? words.negated(said) : said;
    return fact.topic ? clause(`${words.topics[fact.topic]} ${predicate}`) : { predicates: [predicate], clauses: [] };
  }
}
