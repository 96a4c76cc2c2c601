/** Checks what a schema cannot: that each word means something where it stands, and that each name is known. */

import type { TProperties } from 'typebox';
import { atLeastItems, nestedPast, notBeside } from '../../../input/details.ts';
import { mustBe } from '../../../input/explain.ts';
import { type Fault, MOST_ERRORS, pointerTo, quote } from '../../../input/input-error.ts';
import { nearestName, suggestion } from '../../../input/nearest.ts';
import { AND, joined, joinedBy, OR, type Translated } from '../../../input/wording.ts';
import { LIMITS } from '../../schemas/limits.ts';
import { nameKey } from '../reading/printed.ts';
import {
  type ActionClause,
  ALTERATIONS,
  type Amount,
  type Bounds,
  type Clause,
  type Condition,
  type Definition,
  type Effect,
  isCallersJson,
  listed,
  type OneOrMore,
  type Option,
  PARAMETERS,
  type Parameter,
  parameterIndex,
  ROLES,
  type Role,
  type Standing,
  type Trigger,
  type Usable,
} from './definition.ts';
import { type PartName, partOf } from './parts.ts';
import { type Context, IN_AN_ATTACK, STAGES, type Stage, type Term, type Vocabulary } from './vocabulary.ts';

/** The names that mean something on a board. */
export interface KnownNames {
  /** `isWhole` also asks that the name comes with its parameters, as one that is granted must. */
  ability: { has(name: string): boolean; isWhole(name: string): boolean; all(): string[] };
  counter: { has(name: string): boolean; all(): string[] };
}

/** An action that stands in a card's own fields. */
export interface CardAction {
  id: string;
  clause: ActionClause;
  pointer: string;
  /** What the card's other fields put on hand for its `do`. */
  forEffects: readonly Context[];
}

type Named = keyof KnownNames | 'grant' | 'pool';

/** Where a word stands. */
interface Setting {
  pointer: string;
  /** For messages: `at "hits"`. */
  where: Translated;
  has: ReadonlySet<Context>;
  /** The model in hand is not the bearer, so an amount must say whose it is. */
  isElsewhere?: boolean;
  /** The model in hand can only be the bearer. */
  isAboutBearer?: boolean;
  /** The first stage of an attack that is still to come. */
  before?: Stage;
  /** Its clauses are granted for the rest of an attack, from this stage on. */
  grantedAt?: Stage;
  depth: number;
}

const ALWAYS: Context[] = ['self', 'subject', 'giver'];
const WHILE_OPEN: Context[] = ['cancel', 'reduce', 'redirect', 'reroll', 'boost'];
const WITHIN_AN_ACTION: Context[] = ['action', 'attack', 'target'];
const STANDS_FOR: Partial<Record<string, string[]>> = { name: ['ability', 'counter'] };
const MOST_MOMENTS_NAMED = 8;
const SOURCES = ['the', 'stat', 'counters', 'pool', 'models', 'sum'] as const;
const LISTS = ['grant', 'suppress', 'immune', 'ignore', 'disown', 'unaffectedBy', 'forbid', 'waive'] as const;

const inside = (setting: Setting, key: string | number, changes: Partial<Setting> = {}): Setting => ({
  ...setting,
  pointer: pointerTo(setting.pointer, key),
  depth: setting.depth + (typeof key === 'string' ? 1 : 0),
  ...changes,
});

const having = (setting: Setting, more: readonly Context[], less: readonly Context[] = []): Setting => ({
  ...setting,
  has: new Set([...[...setting.has].filter((context) => !less.includes(context)), ...more]),
});

const commonTo = (lists: readonly (readonly Context[])[]): Context[] =>
  (lists[0] ?? []).filter((context) => lists.every((others) => others.includes(context)));

export class Checker {
  readonly errors: Fault[] = [];
  readonly #vocabulary: Vocabulary;
  readonly #names: KnownNames;
  #takes: readonly Parameter[] = [];
  #id = '';
  /** Where a parameter has been checked as an amount or a name. */
  readonly #typed = new Set<string>();

  constructor(vocabulary: Vocabulary, names: KnownNames) {
    this.#vocabulary = vocabulary;
    this.#names = names;
  }

  definition(definition: Definition, pointer: string): void {
    const { id, takes = [], clauses = [], counter, atNoHealth = [], leftOut = [] } = definition;
    const top: Setting = { pointer, where: joined(), has: new Set(), depth: 0 };
    const json = JSON.stringify(definition);
    if (this.#isTooLong(json, top)) return;
    if (!definition.clauses && leftOut.length === 0 && !counter) {
      this.#fault(inside(top, 'clauses'), {
        en: 'is required, unless it has a "counter" or "leftOut"',
        ru: 'нужно указать, если нет "counter" или "leftOut"',
      });
    }
    takes.forEach(({ type, many, default: usual }, index) => {
      if (many && index < takes.length - 1)
        this.#fault(inside(inside(inside(top, 'takes'), index), 'many'), {
          en: 'is only for the last parameter',
          ru: 'допустимо только у последнего параметра',
        });
      if (usual === undefined || (typeof usual === 'number') === (type === 'number')) return;
      this.#fault(
        inside(inside(inside(top, 'takes'), index), 'default'),
        mustBe({ en: `a ${type}`, ru: `значение типа ${type}` }, usual),
      );
    });
    [this.#id, this.#takes] = [id, takes];
    this.#clauses(clauses, inside(top, 'clauses'));
    if (json.includes('"$')) this.#wordsIn(clauses, inside(top, 'clauses'));
    this.#takes = [];
    this.#clauses(counter?.clauses ?? [], inside(inside(top, 'counter'), 'clauses'));
    this.#namesOf('counter', atNoHealth, inside(top, 'atNoHealth'));
  }

  /** The parts of an action that a card's own fields hold. Its other fields give it something to do. */
  cardAction({ id, clause, pointer, forEffects }: CardAction): void {
    const top: Setting = { pointer, where: joined(), has: new Set(ALWAYS), depth: 0 };
    if (this.#isTooLong(JSON.stringify(clause), top)) return;
    [this.#id, this.#takes] = [id, []];
    this.#actionParts(clause, top, forEffects);
  }

  /** What a model was granted: an ability, or clauses under its name. */
  granted(id: string, clauses: readonly Clause[] | undefined, pointer: string): void {
    const top: Setting = { pointer, where: joined(), has: new Set(['extra']), depth: 0 };
    [this.#id, this.#takes] = [id, []];
    if (clauses) this.#clauses(clauses, inside(top, 'clauses'));
    else this.#namesOf('grant', id, inside(top, 'ability'));
  }

  /** A weapon's standing clauses hold only in its attacks, so what is never read in one would do nothing. */
  onWeapon({ id, clauses = [] }: Definition, pointer: string): void {
    const idle = clauses
      .filter((clause): clause is Standing => clause.type === 'standing' && clause.for === undefined)
      .flatMap((clause) => this.#termsOf(clause))
      .find(([, { byAttacker }]) => !byAttacker);
    if (!idle) return;
    const detail = {
      en: `(${quote(id)}) is on a weapon, whose attacks never read ${quote(idle[0])}; put it on the model`,
      ru: `способность ${quote(id)} стоит на оружии, а его атаки не читают ${quote(idle[0])}; перенесите её на модель`,
    };
    this.errors.push({ pointer, detail });
  }

  #fault({ pointer }: Setting, detail: Translated): void {
    this.errors.push({ pointer, detail });
  }

  /** Spelling is slow, and only the first errors are shown. */
  #suggestion(name: string, known: () => string[]): Translated | '' {
    return this.errors.length < MOST_ERRORS ? suggestion(name, known()) : '';
  }

  #needs(word: string, context: Context | undefined, setting: Setting): void {
    if (context === undefined || setting.has.has(context)) return;
    const fitting = Object.entries(this.#vocabulary.moments).filter(([, { gives }]) => gives.includes(context));
    const moments = fitting.map(([name]) => name);
    const given = /"(.*?)"/.exec(setting.where.en)?.[1] ?? '';
    const akin = moments.filter((name) => name.split('-').at(-1) === given.split('-').at(-1));
    const nearest = nearestName(given, akin.length > 0 ? akin : moments);
    const examples = moments.length > MOST_MOMENTS_NAMED ? [nearest] : moments;
    const such = examples === moments ? '' : { en: 'moments such as ', ru: 'таких, как ' };
    const advice = joined(
      { en: '; it has a meaning at ', ru: '; оно имеет смысл в моментах ' },
      such,
      examples.map((each) => quote(each)).join(', '),
    );
    const fault = { en: `has ${quote(word)}, which means nothing `, ru: `слово ${quote(word)} ничего не значит ` };
    this.#fault(setting, joined(fault, setting.where, nearest ? advice : ''));
  }

  #isTooLong({ length }: string, setting: Setting): boolean {
    if (length > LIMITS.definitionSize)
      this.#fault(setting, {
        en: `is longer than ${LIMITS.definitionSize} characters`,
        ru: `символов больше ${LIMITS.definitionSize}; разбейте определение на несколько`,
      });
    return length > LIMITS.definitionSize;
  }

  #isTooDeep(setting: Setting): boolean {
    if (setting.depth <= LIMITS.nesting) return false;
    this.#fault(setting, nestedPast(LIMITS.nesting));
    return true;
  }

  #clauses(clauses: readonly Clause[], outer: Setting): void {
    if (this.#isTooDeep(outer)) return;
    const actions = new Set<string>();
    clauses.forEach((clause, index) => {
      const kept: Context[] = outer.has.has('extra') ? ['extra'] : [];
      const setting = inside(outer, index, { has: new Set([...ALWAYS, ...kept]), isElsewhere: false });
      if (clause.type === 'standing') this.#standing(clause, setting);
      else if (clause.type === 'trigger') this.#trigger(clause, setting);
      else {
        if (actions.has(clause.id ?? this.#id))
          this.#fault(inside(setting, 'id'), {
            en: 'must tell it from the other actions',
            ru: 'должен отличаться от id других действий',
          });
        actions.add(clause.id ?? this.#id);
        this.#action(clause, setting);
      }
    });
  }

  #termsOf(clause: Standing): [name: string, term: Omit<Term, 'says'>][] {
    const { numbers, deeds, waivers } = this.#vocabulary;
    const from = (table: Vocabulary['numbers'], names: readonly string[] = []) =>
      names.map((name): [string, Term] => [name, table[name] as Term]);
    const altered = ALTERATIONS.flatMap((way) => Object.keys(clause[way] ?? {}));
    return [...from(numbers, altered), ...from(deeds, clause.forbid), ...from(waivers, clause.waive)];
  }

  #standing(clause: Standing, outer: Setting): void {
    const terms = this.#termsOf(clause);
    if (terms.length === 0 && !LISTS.some((name) => clause[name]?.length)) {
      this.#fault(outer, {
        en: `does nothing: it needs one of ${[...ALTERATIONS, ...LISTS].map(quote).join(', ')}`,
        ru: `ничего не делает: нужно одно из полей ${[...ALTERATIONS, ...LISTS].map(quote).join(', ')}`,
      });
    }
    const anywhere: Context[] = [...IN_AN_ATTACK, 'action', 'roll'];
    if (clause.unaffectedBy) terms.push(['unaffectedBy', {}]);
    // An immunity knows nothing of an attack, only whose ability brings the counter.
    if (clause.immune) terms.push(['immune', { gives: ['other'] }]);
    const contexts = commonTo([anywhere, ...terms.map(([, { gives = [] }]) => gives)]);
    const where = joined(
      { en: 'for ', ru: 'для ' },
      joinedBy(
        AND,
        terms.map(([name]) => quote(name)),
      ),
    );
    const [misplaced] =
      terms.find(([, term]) =>
        clause.for === 'attacker' ? term.byTarget : clause.for === 'target' && term.byAttacker,
      ) ?? [];
    if (misplaced) {
      this.#fault(inside(outer, 'for'), {
        en: `is ${quote(`${clause.for}`)}, but ${quote(misplaced)} is read for the other party to an attack`,
        ru: `указано ${quote(`${clause.for}`)}, но ${quote(misplaced)} читается у другого участника атаки`,
      });
    }
    const mark = this.#vocabulary.marks.find(({ id }) => clause.ignore?.some((name) => nameKey(name) === id));
    if (mark)
      this.#fault(inside(outer, 'ignore'), {
        en: `has ${quote(mark.id)}, a core rule that cannot be ignored; "immune" keeps it off`,
        ru: `${quote(mark.id)} — базовое правило, его нельзя игнорировать; от него защищает "immune"`,
      });
    const stages = terms.flatMap(([name, { stage }]) => (stage ? [{ name, stage }] : []));
    const late = stages.find(({ stage }) => outer.grantedAt && STAGES.indexOf(stage) < STAGES.indexOf(outer.grantedAt));
    if (late) {
      const advice =
        late.stage === 'roll'
          ? { en: 'grant it at "attacks" or "is-targeted"', ru: 'выдайте это в момент "attacks" или "is-targeted"' }
          : {
              en: 'put it in an action played "as" the attack',
              ru: 'перенесите это в действие, которое играется как атака ("as")',
            };
      this.#fault(outer, {
        en: `alters ${quote(late.name)}, which the attack has already read; ${advice.en}`,
        ru: `меняет ${quote(late.name)}, а атака это уже прочла; ${advice.ru}`,
      });
    }
    const before = stages.some(({ stage }) => stage !== 'hit') ? 'roll' : undefined;
    const setting = having({ ...outer, where, before, isElsewhere: clause.for !== undefined }, [...contexts, 'it']);
    if (typeof clause.for === 'string') this.#role(clause.for, inside(setting, 'for'));
    else this.#condition(clause.for, inside(setting, 'for'));
    this.#condition(clause.while, inside(setting, 'while', { isAboutBearer: !clause.for }));
    for (const way of ALTERATIONS) {
      for (const [number, amount] of Object.entries(clause[way] ?? {})) {
        this.#amount(amount, inside(inside(setting, way), number, { isElsewhere: false }));
      }
    }
    this.#namesOf('grant', clause.grant, inside(setting, 'grant'));
    for (const name of ['suppress', 'unaffectedBy'] as const)
      this.#namesOf('ability', clause[name], inside(setting, name));
    for (const name of ['immune', 'ignore'] as const) this.#namesOf('counter', clause[name], inside(setting, name));
  }

  #trigger(clause: Trigger, outer: Setting): void {
    const moments = listed(clause.on);
    const contexts = commonTo(moments.map((name) => this.#vocabulary.moments[name]?.gives ?? []));
    const where = joined({ en: 'at ', ru: 'в момент ' }, joinedBy(OR, moments.map(quote)));
    const stages = moments.map((name) => this.#vocabulary.moments[name]?.before);
    const before = STAGES.findLast((stage) => stages.includes(stage));
    const setting = having({ ...outer, where, before, isElsewhere: clause.for !== undefined }, contexts);
    this.#filter(clause.for, inside(setting, 'for'));
    this.#filter(clause.pick, inside(setting, 'pick'));
    const isAlone = !clause.for && !clause.pick && !contexts.includes('other');
    const paid = having(this.#usable(clause, setting), clause.pick ? ['picked'] : []);
    if (clause.do.length === 0) this.#fault(inside(setting, 'do'), atLeastItems(1));
    this.#effects(clause.do, inside(having(paid, isAlone ? ['it'] : []), 'do', { isElsewhere: false }));
  }

  #action(clause: ActionClause, setting: Setting): void {
    if (clause.as !== undefined && clause.reactive) this.#fault(inside(setting, 'reactive'), notBeside('as'));
    if (clause.as === undefined && !clause.do?.length)
      this.#fault(inside(setting, 'do'), { en: 'is required, unless it has "as"', ru: 'нужно указать, если нет "as"' });
    this.#actionParts(clause, setting, []);
  }

  #actionParts(clause: ActionClause, outer: Setting, forEffects: readonly Context[]): void {
    const { gives = [] } = this.#vocabulary.playedAs[clause.as ?? ''] ?? {};
    const hasTarget = clause.target !== undefined || gives.includes('target');
    const setting = having({ ...outer, where: { en: 'in an action', ru: 'в действии' } }, [
      'action',
      ...gives,
      ...(hasTarget ? ['target' as const] : []),
    ]);
    this.#filter(clause.target, inside(setting, 'target'));
    const paid = this.#usable(clause, setting);
    this.#clauses(clause.clauses ?? [], inside(paid, 'clauses'));
    for (const [index, inner] of clause.clauses?.entries() ?? []) {
      if (this.#fitsInAnAction(inner)) continue;
      this.#fault(inside(inside(paid, 'clauses'), index), {
        en: 'would never act while the action lasts; "grant" it for longer',
        ru: 'не сработает, пока длится действие; выдайте это на больший срок через "grant"',
      });
    }
    this.#effects(clause.do ?? [], inside(having(paid, hasTarget ? forEffects : ['it']), 'do'));
  }

  #fitsInAnAction(clause: Clause): boolean {
    if (clause.type !== 'trigger') return clause.type === 'standing';
    const given = listed(clause.on).map((name) => this.#vocabulary.moments[name]?.gives ?? []);
    return given.every((contexts) => contexts.some((context) => WITHIN_AN_ACTION.includes(context)));
  }

  /** Returns the setting once the cost is paid. */
  #usable({ if: condition, cost = {}, limit }: Usable, setting: Setting): Setting {
    this.#condition(condition, inside(having(setting, ['it']), 'if', { isAboutBearer: !setting.isElsewhere }));
    const [price, own] = [inside(setting, 'cost'), { isElsewhere: false }];
    for (const name of ['ap', 'health'] as const) this.#amount(cost[name], inside(price, name, own));
    for (const name of ['counters', 'pool'] as const) {
      for (const counter of Object.keys(cost[name] ?? {}))
        this.#name(name === 'pool' ? name : 'counter', counter, inside(price, name));
    }
    this.#amount(limit?.times, inside(inside(setting, 'limit'), 'times', own));
    if (!cost.extra) return setting;
    const { of, most } = cost.extra;
    if (of !== 'ap' && of !== 'health') this.#name('counter', of, inside(inside(price, 'extra'), 'of'));
    this.#amount(most, inside(inside(price, 'extra'), 'most', own));
    return having(setting, ['extra']);
  }

  #effects(effects: readonly Effect[], outer: Setting): void {
    if (this.#isTooDeep(outer)) return;
    effects.forEach((effect, index) => {
      const verb = this.#vocabulary.verbs[effect.type];
      if (!verb) return;
      const { to, type } = effect;
      const setting = inside(outer, index);
      this.#needs(type, typeof verb.needs === 'function' ? verb.needs(effect) : verb.needs, setting);
      if (typeof to === 'string') this.#role(to, inside(setting, 'to'));
      else if (to) {
        this.#filter(to.where, inside(inside(setting, 'to'), 'where'));
        for (const name of ['nearest', 'choose'] as const) this.#amount(to[name], inside(inside(setting, 'to'), name));
      } else if (!verb.isImpersonal && !setting.has.has('it')) {
        const roles = ROLES.filter((role) => setting.has.has(role) && role !== 'giver');
        this.#fault(inside(setting, 'to'), {
          en: `is required ${setting.where.en}, which has ${roles.map(quote).join(', ')}`,
          ru: `нужно указать ${setting.where.ru}; там есть ${roles.map(quote).join(', ')}`,
        });
      }
      const [field, detail] = verb.fault?.(effect) ?? [];
      if (field && detail) this.#fault(inside(setting, field), detail);
      const gained = [...(verb.gives ?? []), ...(verb.isImpersonal ? [] : ['it' as const])];
      const grantedAt = effect.lasts === 'attack' ? setting.before : undefined;
      const inner = verb.isDelayed ? { ...setting, before: undefined } : setting;
      this.#fields(verb.fields, effect, having({ ...inner, grantedAt }, gained, verb.isDelayed ? WHILE_OPEN : []));
    });
  }

  #fields(fields: TProperties, values: Readonly<Record<string, unknown>>, setting: Setting): void {
    for (const [name, schema] of Object.entries(fields)) {
      const isOwnCounter =
        ['counter', 'pool'].includes(partOf(schema) ?? '') && values[name] === undefined && !('keyword' in values);
      this.#part(partOf(schema), isOwnCounter ? this.#id : values[name], inside(setting, name));
    }
  }

  #part(name: PartName | undefined, value: unknown, setting: Setting): void {
    if (name === undefined || value === undefined) return;
    const checks: Partial<Record<PartName, (value: never) => void>> = {
      amount: (amount: Amount) => this.#amount(amount, { ...setting, isElsewhere: false }),
      amounts: (amounts: Amount[]) => {
        for (const [index, amount] of amounts.entries()) this.#amount(amount, inside(setting, index));
      },
      bounds: (bounds: Bounds) => this.#bounds(bounds, setting),
      comparison: (bounds: Bounds) => this.#bounds(bounds, setting),
      condition: (condition: Condition) => this.#condition(condition, having(setting, ['it'])),
      filter: (condition: Condition) => this.#filter(condition, setting),
      effects: (effects: Effect[]) => this.#effects(effects, setting),
      clauses: (clauses: Clause[]) => this.#clauses(clauses, setting),
      options: (options: Option[]) => {
        for (const [index, { id, do: effects }] of options.entries()) {
          const option = inside(setting, index);
          if (options.findIndex((other) => other.id === id) < index)
            this.#fault(inside(option, 'id'), { en: 'is repeated', ru: 'повторяется; дайте другой' });
          this.#effects(effects, inside(option, 'do'));
        }
      },
      role: (role: Role) => this.#role(role, setting),
      ability: (names: string) => this.#namesOf('grant', names, setting),
      abilities: (names: string[]) => this.#namesOf('ability', names, setting),
      counter: (names: string) => this.#namesOf('counter', names, setting),
      pool: (name: string) => this.#name('pool', name, setting),
      counters: (names: string[]) => this.#namesOf('counter', names, setting),
    };
    checks[name]?.(value as never);
  }

  #role(role: Role, setting: Setting): void {
    this.#needs(role, role, setting);
  }

  /** A condition on each model in turn. */
  #filter(condition: Condition | undefined, setting: Setting): void {
    this.#condition(condition, { ...having(setting, ['it']), isElsewhere: true });
  }

  #condition(condition: Condition | undefined, outer: Setting): void {
    if (!condition || this.#isTooDeep(outer)) return;
    const { facts, quantities } = this.#vocabulary;
    const { all, any, not, some, of, ...rest } = condition;
    for (const [name, parts] of Object.entries({ all, any })) {
      for (const [index, each] of parts?.entries() ?? []) this.#condition(each, inside(inside(outer, name), index));
    }
    this.#condition(not, inside(outer, 'not'));
    this.#filter(some, inside(outer, 'some'));
    if (of) this.#role(of, inside(outer, 'of'));
    if (of && !Object.keys(rest).some((key) => facts[key]?.isRelative)) {
      this.#fault(inside(outer, 'of'), {
        en: 'needs "within" or "inSight" beside it',
        ru: 'указывается только вместе с "within" или "inSight"',
      });
    }
    for (const [key, value] of Object.entries(rest)) {
      const setting = inside(outer, key);
      const role = ROLES.find((each) => each === key);
      this.#needs(key, role ?? (facts[key] ?? quantities[key])?.needs, setting);
      this.#canHold(key, value, of, setting);
      if (role) this.#condition(value as Condition, { ...having(setting, ['it']), isElsewhere: role !== 'self' });
      else this.#part(key in quantities ? 'bounds' : partOf(facts[key]?.takes ?? {}), value, setting);
    }
  }

  /** Refuses a fact whose answer is a foregone conclusion where it stands. */
  #canHold(key: string, value: unknown, origin: Role | undefined, setting: Setting): void {
    const fact = this.#vocabulary.facts[key];
    if (fact?.needsRoll && setting.before === 'roll') {
      this.#fault(setting, {
        en: `has ${quote(key)}, which is not yet known ${setting.where.en}`,
        ru: `${quote(key)} ещё не известно ${setting.where.ru}`,
      });
    }
    const isOfAnother = (fact?.isRelative && !origin) || fact?.rulesOutBearer?.(value);
    if (isOfAnother && setting.isAboutBearer && !setting.isElsewhere) {
      this.#fault(setting, {
        en: 'is asked of the bearer itself; for another model put it in "some", or under a role such as "target"',
        ru: 'это спрашивается о самом носителе; для другой модели поместите условие в "some" или под роль, например "target"',
      });
    }
  }

  #bounds(bounds: Bounds, setting: Setting): void {
    for (const [name, amount] of Object.entries(bounds)) this.#amount(amount, inside(setting, name));
  }

  #amount(amount: Amount | undefined, outer: Setting): void {
    if (amount === undefined || typeof amount === 'number' || this.#isTooDeep(outer)) return;
    const setting = { ...outer, isAboutBearer: false };
    if (typeof amount === 'string' && amount.startsWith('$')) {
      this.#parameter(amount, 'number', setting);
      return;
    }
    const formula = typeof amount === 'string' ? { the: amount } : amount;
    const { the, counters, pool, models, sum = [], of, times, plus, atLeast, atMost } = formula;
    if (SOURCES.filter((source) => source in formula).length !== 1) {
      this.#fault(setting, {
        en: `must have exactly one of ${SOURCES.map(quote).join(', ')}`,
        ru: `нужно ровно одно из полей ${SOURCES.map(quote).join(', ')}`,
      });
    }
    const quantity = this.#vocabulary.quantities[the ?? ''];
    const isOfModel = (quantity && !quantity.topic) || 'stat' in formula || counters !== undefined;
    if (the) this.#needs(the, quantity?.needs, setting);
    if (of) this.#role(of, inside(setting, 'of'));
    if (of && !isOfModel && pool === undefined)
      this.#fault(inside(setting, 'of'), {
        en: "is only for a model's amount",
        ru: 'допустимо только для величины, которая есть у модели',
      });
    if (!of && isOfModel && setting.isElsewhere) {
      this.#fault(setting, {
        en: 'must say whose it is: "of": "self" for the bearer, or "it" for the model in hand',
        ru: 'укажите, чья это величина: "of": "self" — носителя, "it" — рассматриваемой модели',
      });
    }
    if (counters !== undefined) this.#name('counter', counters, inside(setting, 'counters'));
    if (pool !== undefined) this.#name('pool', pool, inside(setting, 'pool'));
    this.#filter(models, inside(setting, 'models'));
    for (const [index, term] of sum.entries()) this.#amount(term, inside(inside(setting, 'sum'), index));
    for (const [name, term] of Object.entries({ times, plus, atLeast, atMost }))
      this.#amount(term, inside(setting, name));
    this.#condition(formula.if, inside(having(setting, ['it']), 'if'));
  }

  /** Any other text may be a parameter too, but not a number. */
  #wordsIn(value: unknown, setting: Setting): void {
    if (typeof value === 'string' && parameterIndex(value) >= 0 && !this.#typed.has(setting.pointer)) {
      const { type } = this.#takes[parameterIndex(value)] ?? {};
      this.#parameter(value, type === 'number' ? 'keyword' : undefined, setting);
    }
    if (typeof value !== 'object' || value === null || this.errors.length > 0) return;
    for (const [key, inner] of Object.entries(value))
      if (!isCallersJson(key)) this.#wordsIn(inner, inside(setting, key));
  }

  #parameter(name: string, type: Parameter['type'] | undefined, setting: Setting): void {
    this.#typed.add(setting.pointer);
    const parameter = this.#takes[parameterIndex(name)];
    if (!parameter)
      this.#fault(setting, {
        en: `has ${quote(name)}, which is not among what the ability "takes"`,
        ru: `параметра ${quote(name)} нет в "takes" этой способности`,
      });
    else if (type && parameter.type !== type && !STANDS_FOR[parameter.type]?.includes(type)) {
      this.#fault(setting, {
        en: `has ${quote(name)}, which must be a parameter of the type ${quote(type)}`,
        ru: `параметр ${quote(name)} должен иметь тип ${quote(type)}`,
      });
    }
  }

  #namesOf(kind: Named, names: OneOrMore<string> = [], setting: Setting): void {
    listed(names).forEach((name, index) => {
      this.#name(kind, name, Array.isArray(names) ? inside(setting, index) : setting);
    });
  }

  #name(use: Named, name: string, setting: Setting): void {
    const kind = use === 'grant' || use === 'ability' ? 'ability' : 'counter';
    const parameters = PARAMETERS.filter((parameter) => name.includes(parameter));
    for (const parameter of parameters) this.#parameter(parameter, parameter === name ? kind : undefined, setting);
    // Any value will do for a parameter in brackets, as in `Critical Strike ($x)`.
    const sample = parameters.reduce((text, parameter) => text.replaceAll(parameter, '1'), name);
    if (parameters.some((parameter) => parameter === name)) return;
    if (!this.#names[kind].has(sample)) {
      const hint = this.#suggestion(name, this.#names[kind].all);
      const fault = {
        en: `names the ${kind} ${quote(name)}, which is neither built in nor defined here`,
        ru: `нет ${kind === 'ability' ? 'способности' : 'жетона'} ${quote(name)} ни среди встроенных, ни среди определённых здесь`,
      };
      this.#fault(setting, joined(fault, hint));
    } else if (use === 'grant' && parameters.length === 0 && !this.#names.ability.isWhole(name)) {
      this.#fault(setting, {
        en: `must give ${quote(name)} the parameters that it takes, in brackets`,
        ru: `укажите параметры способности ${quote(name)} в скобках`,
      });
    } else if (use === 'pool' && this.#vocabulary.marks.some(({ id }) => id === name.toLowerCase())) {
      this.#fault(setting, {
        en: `names ${quote(name)}, which only a model can have, and no side`,
        ru: `${quote(name)} бывает только у модели, а не у стороны`,
      });
    }
  }
}
