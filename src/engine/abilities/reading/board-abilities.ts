/** The abilities that one board knows: the library's, and the caller's own, which win where names clash. */

import type { Model, ModelSetup } from '../../game.ts';
import { withFields } from '../../play/with-fields.ts';
import { COST, Work } from '../../play/work.ts';
import { LIMITS } from '../../schemas/limits.ts';
import type { Unapplied } from '../../schemas/replies.ts';
import { type Phrase, type Translated, titleOf } from '../../sentences/phrase.ts';
import type { Definition, Grant, Printed } from '../language/definition.ts';
import { type Ability, abilityOf, counterOfDefinition, partsLeftOut, withClauses } from './ability.ts';
import { type Bearer, Bearers } from './bearers.ts';
import { Clauses, type Key } from './clauses.ts';
import type { Library } from './library.ts';
import { misprinted } from './misprints.ts';
import { abilityKey, argumentsFor, parameterAt, split } from './printed.ts';
import { withoutRepeats } from './repeats.ts';
import { Survey } from './survey.ts';

export type Card = 'model' | 'weapon';

export interface KnownCounter {
  definition: Definition;
  ability: Ability;
}

const NONE: readonly Ability[] = [];

const namesOf = ({ id, name = id }: Definition) => [id, ...(typeof name === 'string' ? [name] : Object.values(name))];

export class BoardAbilities {
  /** The scenario's own, which every model bears. */
  ofScenario: readonly Ability[] = [];
  readonly survey: Survey;
  readonly #library: Library;
  #shared = new Map<string, Definition>();
  /** Definitions that stand on a card. Clauses may name them, but other cards do not print them. */
  #inline = new Map<string, Definition>();
  #counters = new Map<string, KnownCounter>();
  #read = new Map<Printed, Ability | undefined>();
  #lists = new Map<object, readonly Ability[]>();
  #weaponLists = new Map<object, readonly Ability[]>();
  #ids = new Map<string, string>();
  #bearers?: Bearers;
  readonly #work: Work;

  constructor(library: Library, work = new Work(), soFar?: Survey) {
    this.survey = new Survey(this, soFar);
    this.#work = work;
    this.#library = library;
  }

  /** For one more ruling. The definitions are shared, since only set-up adds any; what a ruling adds to is copied. */
  fork(work: Work): BoardAbilities {
    const fork = new BoardAbilities(this.#library, work, this.survey);
    fork.ofScenario = this.ofScenario;
    fork.#shared = this.#shared;
    fork.#inline = this.#inline;
    fork.#counters = this.#counters;
    fork.#read = new Map(this.#read);
    fork.#lists = new Map(this.#lists);
    fork.#weaponLists = new Map(this.#weaponLists);
    fork.#ids = new Map(this.#ids);
    return fork;
  }

  /** Every definition must be added before any is read. */
  define(definition: Definition, isShared: boolean): void {
    this.#work.spend(JSON.stringify(definition).length * COST.character);
    const names = isShared ? this.#shared : this.#inline;
    for (const name of namesOf(definition)) if (!names.has(abilityKey(name))) names.set(abilityKey(name), definition);
    if (definition.counter && !this.#counters.has(definition.id)) {
      this.#counters.set(definition.id, { definition, ability: counterOfDefinition(definition) });
    }
  }

  get hasOwnDefinitions(): boolean {
    return this.#shared.size + this.#inline.size > 0;
  }

  /** The title of the built-in ability that has exactly this one in English. */
  builtInTitle(name: string): Phrase | undefined {
    const builtIn = this.#library.named(name);
    return builtIn?.title.en === name ? titleOf(builtIn.definition.id) : undefined;
  }

  /** The models that by themselves hold a clause with this key that reaches others. */
  bearers(models: readonly Model[], key: Key): readonly Bearer[] {
    this.#work.spend(models.length);
    if (!this.#bearers?.fits(models))
      this.#bearers = new Bearers(models, (model, visit) => this.#eachHeld(model, visit));
    return this.#bearers.of(key);
  }

  #eachHeld(
    { abilities, weapons = [], state: { counters, granted = [] } }: Model,
    visit: (clauses: Clauses) => void,
  ): void {
    const see = (clauses = Clauses.none) => {
      this.#work.spend((1 + clauses.ranges.length) * COST.glance);
      visit(clauses);
    };
    const seeAll = (list: readonly Printed[] = []) => {
      for (const printed of list) see(this.read(printed)?.clauses);
    };
    seeAll(abilities);
    for (const weapon of weapons) {
      seeAll(weapon.abilities);
      for (const mode of weapon.modes ?? []) seeAll(mode.abilities);
    }
    for (const { clauses } of this.ofScenario) see(clauses);
    for (const name in counters) see(this.counter(name)?.ability.clauses);
    for (const { ability, clauses } of granted) see(clauses ? Clauses.of(clauses) : this.mentioned(ability)?.clauses);
  }

  /** The counter with exactly this id. */
  counter(id: string): KnownCounter | undefined {
    const builtIn = this.#library.withId(id);
    return this.#counters.get(id) ?? (builtIn?.counter && { definition: builtIn.definition, ability: builtIn.counter });
  }

  /** The id of the ability or counter that a clause names. A name that is not known stays as it is. */
  idOf(name: string): string {
    return this.#ids.get(name) ?? (this.#ids.set(name, this.#findId(name)).get(name) as string);
  }

  #findId(name: string): string {
    if (this.counter(name)) return name;
    return (
      this.#library.markNamed(name) ?? (this.definitionNamed(name) ?? this.definitionNamed(split(name)[0]))?.id ?? name
    );
  }

  /** Whether an action could name this, whoever holds it. */
  isAction(id: string): boolean {
    return this.survey.mayHave(`action:${id}`) || this.definitionNamed(id) !== undefined;
  }

  isAbility(name: string): boolean {
    const definition = this.definitionNamed(name) ?? this.definitionNamed(split(name)[0]);
    return (definition?.clauses ?? definition?.leftOut) !== undefined;
  }

  titleOf(name: string): string | Translated | undefined {
    const definition = this.definitionNamed(name);
    const builtIn = this.#library.named(name);
    return definition === builtIn?.definition ? builtIn?.title : (definition?.name ?? definition?.id);
  }

  /** The caller's own definition that a lasting modifier names as its source, with or without a clause's id. */
  ownSource(source: string): Definition | undefined {
    const own = (id: string) =>
      [this.#shared.get(abilityKey(id)), this.#inline.get(abilityKey(id))].find((definition) => definition?.id === id);
    return own(source) ?? own(source.replace(/ \([^(]*\)$/, ''));
  }

  /** Whether a built-in ability's name means something else in another edition. */
  hasOtherMeaning(id: string): boolean {
    return this.#library.otherMeaningOf(id) !== undefined;
  }

  /** For hints. */
  allDefinitions(): Definition[] {
    const own = [...this.#shared.values(), ...this.#inline.values()];
    return [...new Set([...own, ...this.#library.entries.map(({ definition }) => definition)])];
  }

  /** The ability that a card prints, if it is known. */
  read(printed: Printed, card: Card = 'model'): Ability | undefined {
    if (typeof printed === 'string' && !this.#isShared(printed)) {
      const builtIn = this.#library.read(printed);
      if (!builtIn || (card === 'model' && builtIn.args.length === 0)) return builtIn;
      const { isForWeapons, definition } = this.#library.withId(builtIn.id) ?? {};
      return (card === 'model' || isForWeapons) && this.#knowsArguments(builtIn, definition) ? builtIn : undefined;
    }
    return this.#readOwn(printed, this.#shared);
  }

  /** The ability that a clause names. Parameters can spell a name that is longer than any card could print. */
  mentioned(name: string): Ability | undefined {
    if (name.length > LIMITS.nameLength) return undefined;
    return this.read(name) ?? this.#readOwn(name, this.#inline);
  }

  /** The known abilities of a list, in the order in which they act. */
  readAll(printed: readonly Printed[] | undefined, card: Card): readonly Ability[] {
    if (!printed?.length) return NONE;
    const lists = card === 'model' ? this.#lists : this.#weaponLists;
    const abilities =
      lists.get(printed) ??
      withoutRepeats(printed.map((each) => this.read(each, card)).filter((ability) => ability !== undefined));
    lists.set(printed, abilities);
    return abilities;
  }

  /** The abilities of all a model's weapons, as they are while not in use. */
  onWeapons(weapons: ModelSetup['weapons']): readonly Ability[] {
    if (!weapons?.some(({ abilities, modes }) => abilities ?? modes)) return NONE;
    const known =
      this.#lists.get(weapons) ??
      weapons.flatMap(({ id, abilities, modes }) => {
        const printed = modes
          ? [abilities, ...modes.map((mode) => mode.abilities)].flatMap((list) => list ?? [])
          : abilities;
        return this.readAll(printed, 'weapon').map((ability) => withFields(ability, { idleWeapon: id }));
      });
    this.#lists.set(weapons, known);
    return known;
  }

  granted({ ability: id, name, keywords, clauses, giver, extra }: Grant): Ability | undefined {
    if (!clauses) {
      const whole = this.mentioned(id);
      return whole && { ...whole, giver };
    }
    const builtIn = name === undefined ? this.#library.withId(id) : undefined;
    const cited = abilityOf({ id, name, keywords: keywords ?? builtIn?.definition.keywords }, [], builtIn?.rank);
    return { ...withClauses(cited, clauses), giver, extra };
  }

  /** The names that are not known, each with the one most like it, and the abilities that are applied only in part. */
  unknown(model: string, printed: readonly Printed[] = [], card: Card = 'model'): Unapplied[] {
    return printed.flatMap((each) => {
      if (typeof each !== 'string') return partsLeftOut(model, each.name ?? each.id, each.leftOut);
      const known = this.read(each, card);
      return known ? partsLeftOut(model, each, known.leftOut) : [{ model, ability: each, ...this.#hints(each, card) }];
    });
  }

  /** The ability that was probably meant, and the parameter that it was printed without. */
  #hints(printed: string, card: Card): Pick<Unapplied, 'nearest' | 'missing'> {
    const fits = (definition: Definition) => {
      const builtIn = this.#library.withId(definition.id);
      const isForCard = builtIn?.definition !== definition || card === 'model' || builtIn.isForWeapons;
      return isForCard && (definition.clauses ?? definition.leftOut) !== undefined;
    };
    const [name] = split(printed);
    const sameName = this.#shared.get(abilityKey(name)) ?? this.#library.named(name)?.definition;
    if (!sameName) {
      const builtIn = [...this.#library.spellings()].map(([known, { definition }]) => [known, definition] as const);
      const meant = misprinted(name, new Map([...builtIn, ...this.#shared]));
      return meant && fits(meant) ? { nearest: this.#library.printedForm(meant) } : {};
    }
    if (!fits(sameName)) return {};
    const [, typed] = split(printed, sameName.takes);
    const lacked = sameName.takes?.slice(typed.length).find((parameter) => parameter.default === undefined);
    return {
      nearest: this.#library.printedForm(sameName),
      ...(lacked && { missing: lacked.type === 'number' ? 'number' : 'keyword' }),
    };
  }

  sharedDefinition(printed: string): Definition | undefined {
    return this.#shared.get(abilityKey(printed)) ?? this.#shared.get(abilityKey(split(printed)[0]));
  }

  #isShared(printed: string): boolean {
    return this.#shared.size > 0 && this.sharedDefinition(printed) !== undefined;
  }

  definitionNamed(name: string): Definition | undefined {
    const key = abilityKey(name);
    return this.#shared.get(key) ?? this.#library.named(name)?.definition ?? this.#inline.get(key);
  }

  #readOwn(printed: Printed, names: ReadonlyMap<string, Definition>): Ability | undefined {
    if (this.#read.has(printed)) return this.#read.get(printed);
    // A whole name comes first, since it may hold a digit or a bracket.
    const whole = typeof printed === 'string' ? names.get(abilityKey(printed)) : printed;
    const definition = whole ?? names.get(abilityKey(split(`${printed}`)[0]));
    const args = definition && argumentsFor(definition, whole ? [] : split(`${printed}`, definition.takes)[1]);
    const ability = args && abilityOf(definition, args);
    if (ability?.args.length)
      this.#work.spend(COST.spelling + JSON.stringify(ability.clauses.list).length * COST.character);
    const known = ability && this.#knowsArguments(ability, definition) ? ability : undefined;
    if (definition) this.#read.set(printed, known);
    return known;
  }

  #knowsArguments({ args }: Ability, definition: Definition | undefined): boolean {
    return args.every((arg, index) => {
      const type = parameterAt(definition?.takes ?? [], index)?.type;
      if (type === 'name') return this.isAbility(`${arg}`) || this.isCounter(`${arg}`);
      return type === 'ability' ? this.isAbility(`${arg}`) : type !== 'counter' || this.isCounter(`${arg}`);
    });
  }

  /** The states that a game keeps outside `state.counters` count too. */
  isCounter(name: string): boolean {
    return this.counter(this.idOf(name)) !== undefined || this.#library.marks.includes(this.idOf(name));
  }
}
