import { quote } from '../../../input/input-error.ts';
import { nearestName } from '../../../input/nearest.ts';
import { joined } from '../../../input/wording.ts';
import { type Amount, type Bounds, type Condition, ROLES, type Role } from '../language/definition.ts';
import { type PartName, partOf } from '../language/parts.ts';
import type { Context, Vocabulary } from '../language/vocabulary.ts';
import type { Faults } from './faults.ts';
import type { NameChecker } from './names.ts';
import { having, inside, type Setting } from './setting.ts';

const MOST_MOMENTS_NAMED = 8;
const SOURCES = ['the', 'stat', 'counters', 'pool', 'models', 'sum'] as const;

export class ConditionChecker {
  readonly #vocabulary: Vocabulary;
  readonly #names: NameChecker;
  readonly #faults: Faults;

  constructor(vocabulary: Vocabulary, names: NameChecker, faults: Faults) {
    this.#vocabulary = vocabulary;
    this.#names = names;
    this.#faults = faults;
  }

  /** A field of a fact or a verb. */
  part(name: PartName | undefined, value: unknown, setting: Setting): void {
    if (name === undefined || value === undefined) return;
    const checks: Partial<Record<PartName, (value: never) => void>> = {
      amount: (amount: Amount) => this.amount(amount, { ...setting, isElsewhere: false }),
      amounts: (amounts: Amount[]) => {
        for (const [index, amount] of amounts.entries()) this.amount(amount, inside(setting, index));
      },
      bounds: (bounds: Bounds) => this.#bounds(bounds, setting),
      comparison: (bounds: Bounds) => this.#bounds(bounds, setting),
      condition: (condition: Condition) => this.condition(condition, having(setting, ['it'])),
      filter: (condition: Condition) => this.filter(condition, setting),
      role: (role: Role) => this.role(role, setting),
      ability: (names: string) => this.#names.namesOf('grant', names, setting),
      abilities: (names: string[]) => this.#names.namesOf('ability', names, setting),
      counter: (names: string) => this.#names.namesOf('counter', names, setting),
      pool: (name: string) => this.#names.name('pool', name, setting),
      counters: (names: string[]) => this.#names.namesOf('counter', names, setting),
    };
    checks[name]?.(value as never);
  }

  needs(word: string, context: Context | undefined, setting: Setting): void {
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
    this.#faults.add(setting, joined(fault, setting.where, nearest ? advice : ''));
  }

  role(role: Role, setting: Setting): void {
    this.needs(role, role, setting);
  }

  /** A condition on each model in turn. */
  filter(condition: Condition | undefined, setting: Setting): void {
    this.condition(condition, { ...having(setting, ['it']), isElsewhere: true });
  }

  condition(condition: Condition | undefined, outer: Setting): void {
    if (!condition || this.#faults.isTooDeep(outer)) return;
    const { facts, quantities } = this.#vocabulary;
    const { all, any, not, some, of, ...rest } = condition;
    for (const [name, parts] of Object.entries({ all, any })) {
      for (const [index, each] of parts?.entries() ?? []) this.condition(each, inside(inside(outer, name), index));
    }
    this.condition(not, inside(outer, 'not'));
    this.filter(some, inside(outer, 'some'));
    if (of) this.role(of, inside(outer, 'of'));
    if (of && !Object.keys(rest).some((key) => facts[key]?.isRelative)) {
      this.#faults.add(inside(outer, 'of'), {
        en: 'needs "within" or "inSight" beside it',
        ru: 'указывается только вместе с "within" или "inSight"',
      });
    }
    for (const [key, value] of Object.entries(rest)) {
      const setting = inside(outer, key);
      const role = ROLES.find((each) => each === key);
      this.needs(key, role ?? (facts[key] ?? quantities[key])?.needs, setting);
      this.#canHold(key, value, of, setting);
      if (role) this.condition(value as Condition, { ...having(setting, ['it']), isElsewhere: role !== 'self' });
      else this.part(key in quantities ? 'bounds' : partOf(facts[key]?.takes ?? {}), value, setting);
    }
  }

  /** Refuses a fact whose answer is a foregone conclusion where it stands. */
  #canHold(key: string, value: unknown, origin: Role | undefined, setting: Setting): void {
    const fact = this.#vocabulary.facts[key];
    if (fact?.needsRoll && setting.before === 'roll') {
      this.#faults.add(setting, {
        en: `has ${quote(key)}, which is not yet known ${setting.where.en}`,
        ru: `${quote(key)} ещё не известно ${setting.where.ru}`,
      });
    }
    const isOfAnother = (fact?.isRelative && !origin) || fact?.rulesOutBearer?.(value);
    if (isOfAnother && setting.isAboutBearer && !setting.isElsewhere) {
      this.#faults.add(setting, {
        en: 'is asked of the bearer itself; for another model put it in "some", or under a role such as "target"',
        ru: 'это спрашивается о самом носителе; для другой модели поместите условие в "some" или под роль, например "target"',
      });
    }
  }

  #bounds(bounds: Bounds, setting: Setting): void {
    for (const [name, amount] of Object.entries(bounds)) this.amount(amount, inside(setting, name));
  }

  amount(amount: Amount | undefined, outer: Setting): void {
    if (amount === undefined || typeof amount === 'number' || this.#faults.isTooDeep(outer)) return;
    const setting = { ...outer, isAboutBearer: false };
    if (typeof amount === 'string' && amount.startsWith('$')) {
      this.#names.parameter(amount, 'number', setting);
      return;
    }
    const formula = typeof amount === 'string' ? { the: amount } : amount;
    const { the, counters, pool, models, sum = [], of, times, plus, atLeast, atMost } = formula;
    if (SOURCES.filter((source) => source in formula).length !== 1) {
      this.#faults.add(setting, {
        en: `must have exactly one of ${SOURCES.map(quote).join(', ')}`,
        ru: `нужно ровно одно из полей ${SOURCES.map(quote).join(', ')}`,
      });
    }
    const quantity = this.#vocabulary.quantities[the ?? ''];
    const isOfModel = (quantity && !quantity.topic) || 'stat' in formula || counters !== undefined;
    if (the) this.needs(the, quantity?.needs, setting);
    if (of) this.role(of, inside(setting, 'of'));
    if (of && !isOfModel && pool === undefined)
      this.#faults.add(inside(setting, 'of'), {
        en: "is only for a model's amount",
        ru: 'допустимо только для величины, которая есть у модели',
      });
    if (!of && isOfModel && setting.isElsewhere) {
      this.#faults.add(setting, {
        en: 'must say whose it is: "of": "self" for the bearer, or "it" for the model in hand',
        ru: 'укажите, чья это величина: "of": "self" — носителя, "it" — рассматриваемой модели',
      });
    }
    if (counters !== undefined) this.#names.name('counter', counters, inside(setting, 'counters'));
    if (pool !== undefined) this.#names.name('pool', pool, inside(setting, 'pool'));
    this.filter(models, inside(setting, 'models'));
    for (const [index, term] of sum.entries()) this.amount(term, inside(inside(setting, 'sum'), index));
    for (const [name, term] of Object.entries({ times, plus, atLeast, atMost }))
      this.amount(term, inside(setting, name));
    this.condition(formula.if, inside(having(setting, ['it']), 'if'));
  }
}
