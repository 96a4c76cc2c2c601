/** Checks what a schema cannot: that each clause and effect of a definition could work where it stands. */
import type { TProperties } from 'typebox';
import { atLeastItems, notBeside } from '../../../input/details.ts';
import { mustBe } from '../../../input/explain.ts';
import { type Fault, quote } from '../../../input/input-error.ts';
import { AND, joined, joinedBy, OR } from '../../../input/wording.ts';
import {
  type ActionClause,
  ALTERATIONS,
  type Clause,
  type Definition,
  type Effect,
  listed,
  type Option,
  ROLES,
  type Standing,
  type Trigger,
  type Usable,
} from '../language/definition.ts';
import { type PartName, partOf } from '../language/parts.ts';
import { type Context, IN_AN_ATTACK, STAGES, type Term, type Vocabulary } from '../language/vocabulary.ts';
import { nameKey } from '../reading/printed.ts';
import { ConditionChecker } from './conditions.ts';
import { Faults } from './faults.ts';
import { type KnownNames, NameChecker } from './names.ts';
import { having, inside, type Setting } from './setting.ts';

/** An action that stands in a card's own fields. */
export interface CardAction {
  id: string;
  clause: ActionClause;
  pointer: string;
  /** What the card's other fields put on hand for its `do`. */
  forEffects: readonly Context[];
}

const ALWAYS: Context[] = ['self', 'subject', 'giver'];
const WHILE_OPEN: Context[] = ['cancel', 'reduce', 'redirect', 'reroll', 'boost'];
const WITHIN_AN_ACTION: Context[] = ['action', 'attack', 'target'];
const LISTS = ['grant', 'suppress', 'immune', 'ignore', 'disown', 'unaffectedBy', 'forbid', 'waive'] as const;

const commonTo = (lists: readonly (readonly Context[])[]): Context[] =>
  (lists[0] ?? []).filter((context) => lists.every((others) => others.includes(context)));

export class Checker {
  readonly #faults = new Faults();
  readonly #vocabulary: Vocabulary;
  readonly #names: NameChecker;
  readonly #conditions: ConditionChecker;
  /** Of the definition in hand. */
  #id = '';

  constructor(vocabulary: Vocabulary, known: KnownNames) {
    this.#vocabulary = vocabulary;
    this.#names = new NameChecker(vocabulary, known, this.#faults);
    this.#conditions = new ConditionChecker(vocabulary, this.#names, this.#faults);
  }

  get errors(): Fault[] {
    return this.#faults.list;
  }

  definition(definition: Definition, pointer: string): void {
    const { id, takes = [], clauses = [], counter, atNoHealth = [], leftOut = [] } = definition;
    const top: Setting = { pointer, where: joined(), has: new Set(), depth: 0 };
    const json = JSON.stringify(definition);
    if (this.#faults.isTooLong(json, top)) return;
    if (!definition.clauses && leftOut.length === 0 && !counter) {
      this.#faults.add(inside(top, 'clauses'), {
        en: 'is required, unless it has a "counter" or "leftOut"',
        ru: 'нужно указать, если нет "counter" или "leftOut"',
      });
    }
    takes.forEach(({ type, many, default: usual }, index) => {
      if (many && index < takes.length - 1)
        this.#faults.add(inside(inside(inside(top, 'takes'), index), 'many'), {
          en: 'is only for the last parameter',
          ru: 'допустимо только у последнего параметра',
        });
      if (usual === undefined || (typeof usual === 'number') === (type === 'number')) return;
      this.#faults.add(
        inside(inside(inside(top, 'takes'), index), 'default'),
        mustBe({ en: `a ${type}`, ru: `значение типа ${type}` }, usual),
      );
    });
    [this.#id, this.#names.takes] = [id, takes];
    this.#clauses(clauses, inside(top, 'clauses'));
    if (json.includes('"$')) this.#names.wordsIn(clauses, inside(top, 'clauses'));
    this.#names.takes = [];
    this.#clauses(counter?.clauses ?? [], inside(inside(top, 'counter'), 'clauses'));
    this.#names.namesOf('counter', atNoHealth, inside(top, 'atNoHealth'));
  }

  /** The parts of an action that a card's own fields hold. Its other fields give it something to do. */
  cardAction({ id, clause, pointer, forEffects }: CardAction): void {
    const top: Setting = { pointer, where: joined(), has: new Set(ALWAYS), depth: 0 };
    if (this.#faults.isTooLong(JSON.stringify(clause), top)) return;
    [this.#id, this.#names.takes] = [id, []];
    this.#actionParts(clause, top, forEffects);
  }

  /** What a model was granted: an ability, or clauses under its name. */
  granted(id: string, clauses: readonly Clause[] | undefined, pointer: string): void {
    const top: Setting = { pointer, where: joined(), has: new Set(['extra']), depth: 0 };
    [this.#id, this.#names.takes] = [id, []];
    if (clauses) this.#clauses(clauses, inside(top, 'clauses'));
    else this.#names.namesOf('grant', id, inside(top, 'ability'));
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

  #clauses(clauses: readonly Clause[], outer: Setting): void {
    if (this.#faults.isTooDeep(outer)) return;
    const actions = new Set<string>();
    clauses.forEach((clause, index) => {
      const kept: Context[] = outer.has.has('extra') ? ['extra'] : [];
      const setting = inside(outer, index, { has: new Set([...ALWAYS, ...kept]), isElsewhere: false });
      if (clause.type === 'standing') this.#standing(clause, setting);
      else if (clause.type === 'trigger') this.#trigger(clause, setting);
      else {
        if (actions.has(clause.id ?? this.#id))
          this.#faults.add(inside(setting, 'id'), {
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
      this.#faults.add(outer, {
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
      this.#faults.add(inside(outer, 'for'), {
        en: `is ${quote(`${clause.for}`)}, but ${quote(misplaced)} is read for the other party to an attack`,
        ru: `указано ${quote(`${clause.for}`)}, но ${quote(misplaced)} читается у другого участника атаки`,
      });
    }
    const mark = this.#vocabulary.marks.find(({ id }) => clause.ignore?.some((name) => nameKey(name) === id));
    if (mark)
      this.#faults.add(inside(outer, 'ignore'), {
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
      this.#faults.add(outer, {
        en: `alters ${quote(late.name)}, which the attack has already read; ${advice.en}`,
        ru: `меняет ${quote(late.name)}, а атака это уже прочла; ${advice.ru}`,
      });
    }
    const before = stages.some(({ stage }) => stage !== 'hit') ? 'roll' : undefined;
    const setting = having({ ...outer, where, before, isElsewhere: clause.for !== undefined }, [...contexts, 'it']);
    if (typeof clause.for === 'string') this.#conditions.role(clause.for, inside(setting, 'for'));
    else this.#conditions.condition(clause.for, inside(setting, 'for'));
    this.#conditions.condition(clause.while, inside(setting, 'while', { isAboutBearer: !clause.for }));
    for (const way of ALTERATIONS) {
      for (const [number, amount] of Object.entries(clause[way] ?? {})) {
        this.#conditions.amount(amount, inside(inside(setting, way), number, { isElsewhere: false }));
      }
    }
    this.#names.namesOf('grant', clause.grant, inside(setting, 'grant'));
    for (const name of ['suppress', 'unaffectedBy'] as const)
      this.#names.namesOf('ability', clause[name], inside(setting, name));
    for (const name of ['immune', 'ignore'] as const)
      this.#names.namesOf('counter', clause[name], inside(setting, name));
  }

  #trigger(clause: Trigger, outer: Setting): void {
    const moments = listed(clause.on);
    const contexts = commonTo(moments.map((name) => this.#vocabulary.moments[name]?.gives ?? []));
    const where = joined({ en: 'at ', ru: 'в момент ' }, joinedBy(OR, moments.map(quote)));
    const stages = moments.map((name) => this.#vocabulary.moments[name]?.before);
    const before = STAGES.findLast((stage) => stages.includes(stage));
    const setting = having({ ...outer, where, before, isElsewhere: clause.for !== undefined }, contexts);
    this.#conditions.filter(clause.for, inside(setting, 'for'));
    this.#conditions.filter(clause.pick, inside(setting, 'pick'));
    const isAlone = !clause.for && !clause.pick && !contexts.includes('other');
    const paid = having(this.#usable(clause, setting), clause.pick ? ['picked'] : []);
    if (clause.do.length === 0) this.#faults.add(inside(setting, 'do'), atLeastItems(1));
    this.#effects(clause.do, inside(having(paid, isAlone ? ['it'] : []), 'do', { isElsewhere: false }));
  }

  #action(clause: ActionClause, setting: Setting): void {
    if (clause.as !== undefined && clause.reactive) this.#faults.add(inside(setting, 'reactive'), notBeside('as'));
    if (clause.as === undefined && !clause.do?.length)
      this.#faults.add(inside(setting, 'do'), {
        en: 'is required, unless it has "as"',
        ru: 'нужно указать, если нет "as"',
      });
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
    this.#conditions.filter(clause.target, inside(setting, 'target'));
    const paid = this.#usable(clause, setting);
    this.#clauses(clause.clauses ?? [], inside(paid, 'clauses'));
    for (const [index, inner] of clause.clauses?.entries() ?? []) {
      if (this.#fitsInAnAction(inner)) continue;
      this.#faults.add(inside(inside(paid, 'clauses'), index), {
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
    this.#conditions.condition(
      condition,
      inside(having(setting, ['it']), 'if', { isAboutBearer: !setting.isElsewhere }),
    );
    const [price, own] = [inside(setting, 'cost'), { isElsewhere: false }];
    for (const name of ['ap', 'health'] as const) this.#conditions.amount(cost[name], inside(price, name, own));
    for (const name of ['counters', 'pool'] as const) {
      for (const counter of Object.keys(cost[name] ?? {}))
        this.#names.name(name === 'pool' ? name : 'counter', counter, inside(price, name));
    }
    this.#conditions.amount(limit?.times, inside(inside(setting, 'limit'), 'times', own));
    if (!cost.extra) return setting;
    const { of, most } = cost.extra;
    if (of !== 'ap' && of !== 'health') this.#names.name('counter', of, inside(inside(price, 'extra'), 'of'));
    this.#conditions.amount(most, inside(inside(price, 'extra'), 'most', own));
    return having(setting, ['extra']);
  }

  #effects(effects: readonly Effect[], outer: Setting): void {
    if (this.#faults.isTooDeep(outer)) return;
    effects.forEach((effect, index) => {
      const verb = this.#vocabulary.verbs[effect.type];
      if (!verb) return;
      const { to, type } = effect;
      const setting = inside(outer, index);
      this.#conditions.needs(type, typeof verb.needs === 'function' ? verb.needs(effect) : verb.needs, setting);
      if (typeof to === 'string') this.#conditions.role(to, inside(setting, 'to'));
      else if (to) {
        this.#conditions.filter(to.where, inside(inside(setting, 'to'), 'where'));
        for (const name of ['nearest', 'choose'] as const)
          this.#conditions.amount(to[name], inside(inside(setting, 'to'), name));
      } else if (!verb.isImpersonal && !setting.has.has('it')) {
        const roles = ROLES.filter((role) => setting.has.has(role) && role !== 'giver');
        this.#faults.add(inside(setting, 'to'), {
          en: `is required ${setting.where.en}, which has ${roles.map(quote).join(', ')}`,
          ru: `нужно указать ${setting.where.ru}; там есть ${roles.map(quote).join(', ')}`,
        });
      }
      const [field, detail] = verb.fault?.(effect) ?? [];
      if (field && detail) this.#faults.add(inside(setting, field), detail);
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
      this.#field(partOf(schema), isOwnCounter ? this.#id : values[name], inside(setting, name));
    }
  }

  #field(part: PartName | undefined, value: unknown, setting: Setting): void {
    if (value === undefined) return;
    if (part === 'effects') this.#effects(value as Effect[], setting);
    else if (part === 'clauses') this.#clauses(value as Clause[], setting);
    else if (part === 'options') this.#options(value as Option[], setting);
    else this.#conditions.part(part, value, setting);
  }

  #options(options: readonly Option[], setting: Setting): void {
    for (const [index, { id, do: effects }] of options.entries()) {
      const option = inside(setting, index);
      if (options.findIndex((other) => other.id === id) < index)
        this.#faults.add(inside(option, 'id'), { en: 'is repeated', ru: 'повторяется; дайте другой' });
      this.#effects(effects, inside(option, 'do'));
    }
  }
}
