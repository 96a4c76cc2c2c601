/** All that the abilities on one board could do, so that a question which no clause can answer costs one look-up. */
import type { ModelSetup } from '../../game.ts';
import type { Printed } from '../language/definition.ts';
import type { Ability } from './ability.ts';
import type { BoardAbilities } from './board-abilities.ts';
import { type Clauses, type Key, keyOf, lent } from './clauses.ts';

/** What a survey of each built-in ability finds, on a board that defines nothing of its own. */
const usualKeys = new WeakMap<Ability, readonly Key[]>();

export class Survey {
  readonly #known: BoardAbilities;
  readonly #surveyed: Set<Clauses>;
  readonly #keys: Set<Key>;

  constructor(known: BoardAbilities, soFar?: Survey) {
    this.#known = known;
    this.#surveyed = new Set(soFar ? soFar.#surveyed : []);
    this.#keys = new Set(soFar ? soFar.#keys : []);
  }

  /** Whether any clause with this key can be in force on this board. Most rules ask no further. */
  mayHave(key: Key): boolean {
    return this.#keys.size > 0 && this.#keys.has(key);
  }

  /** Whether any clause suppresses the ability with this id, or ignores the counter. */
  mayStop(id: string): boolean {
    return this.#keys.has(keyOf.stopped(id));
  }

  /** Whether a standing clause or terrain may lend a clause with this key. */
  mayLend(key: Key): boolean {
    return (this.#keys.has('grant') || this.#keys.has('terrain')) && this.#keys.has(lent(key));
  }

  /** Whether any clause grants, suppresses or ignores. */
  get mayAlterAbilities(): boolean {
    return this.#keys.has('grant') || this.#keys.has('suppress') || this.#keys.has('ignore');
  }

  /** Whether any ability on this board has another meaning in another edition. */
  get hasTwoMeanings(): boolean {
    return this.mayHave('edition');
  }

  /** Whether any clause asks if a model has had this moment. */
  remembers(moment: string): boolean {
    return this.#keys.has('did') && this.#keys.has(keyOf.history(moment));
  }

  /** Whether anything waits for a moment, or remembers it. */
  hears(moment: string): boolean {
    return this.mayHave(keyOf.moment(moment)) || this.remembers(moment);
  }

  /** For a card that comes into play. */
  noteCard({ abilities, weapons }: Pick<ModelSetup, 'abilities' | 'weapons'>): void {
    for (const ability of [...this.#known.readAll(abilities, 'model'), ...this.#known.onWeapons(weapons)])
      this.note(ability);
  }

  notePrinted(printed: Printed): void {
    const ability = this.#known.read(printed);
    if (!ability) return;
    if (this.#known.hasOwnDefinitions) this.note(ability);
    else for (const key of usualKeys.get(ability) ?? this.#keysOf(ability)) this.#keys.add(key);
  }

  #keysOf(ability: Ability): readonly Key[] {
    const alone = new Survey(this.#known);
    alone.note(ability);
    const keys = [...alone.#keys];
    usualKeys.set(ability, keys);
    return keys;
  }

  /** Takes note of what an ability can do, and of all that it can hand out. */
  note(first: Ability): void {
    const found = [first];
    for (const { id, clauses, isCounter } of found) {
      if (isCounter && this.#known.counter(id)?.definition.counter?.lasts === 'action') this.#keys.add('lasts:action');
      if (this.#known.hasOtherMeaning(id)) this.#keys.add('edition');
      if (this.#surveyed.has(clauses)) continue;
      this.#surveyed.add(clauses);
      for (const key of clauses.contents.keys) this.#keys.add(key);
      this.#noteLent(clauses.contents.lends);
      for (const name of clauses.contents.stops) this.#keys.add(keyOf.stopped(this.#known.idOf(name)));
      for (const name of new Set([id, ...clauses.contents.gives])) {
        const given = [
          this.#known.counter(this.#known.idOf(name))?.ability,
          name === id && !isCounter ? undefined : this.#known.mentioned(name),
        ];
        found.push(...given.filter((ability) => ability !== undefined));
      }
    }
  }

  /** For terrain that lends abilities. */
  noteTerrain(names: readonly string[] = []): void {
    if (names.length > 0) this.#keys.add('terrain');
    this.#noteLent(names);
    for (const ability of names.flatMap((name) => this.#known.mentioned(name) ?? [])) this.note(ability);
  }

  #noteLent(names: readonly string[]): void {
    for (const name of names)
      for (const key of this.#known.mentioned(name)?.clauses.contents.keys ?? []) this.#keys.add(lent(key));
  }

  noteCounter(name: string): void {
    const counter = this.#known.counter(name);
    if (counter) this.note(counter.ability);
  }
}
