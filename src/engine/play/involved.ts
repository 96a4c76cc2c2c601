/** Who has taken part in an action, and so whose abilities its ruling must account for. */
import type { Game } from '../game.ts';
import type { Rules } from '../rules.ts';
import type { Unapplied } from '../schemas/replies.ts';
import type { Table } from '../table/table.ts';
import type { Piece } from '../table/terrain.ts';
import { underfoot } from '../table/underfoot.ts';
import type { Step } from './record.ts';
import { COST } from './work.ts';

export class Involved<G extends Game> {
  readonly #table: Table<G>;
  /** By model, the weapons or actions that it has used. */
  readonly #used = new Map<string, Set<string>>();
  /** By model, the abilities of the terrain that it has entered. */
  readonly #entered = new Map<string, Set<string>>();

  constructor(table: Table<G>) {
    this.#table = table;
  }

  add(model: string, weapon?: string): void {
    const weapons = this.#used.get(model) ?? new Set();
    if (weapon !== undefined) weapons.add(weapon);
    this.#used.set(model, weapons);
  }

  addTerrain(model: string, { abilities }: Piece): void {
    this.add(model);
    this.#entered.set(model, new Set([...(this.#entered.get(model) ?? []), ...abilities]));
  }

  /** Whether a name with a meaning in each edition has acted, or is on a model that took part. */
  dependsOnEdition(steps: readonly Step[]): boolean {
    const table = this.#table;
    const { abilities } = table;
    if (!abilities.survey.hasTwoMeanings) return false;
    const anyHasTwo = (cited: readonly { rule: string }[] = []) =>
      cited.some(({ rule }) => abilities.hasOtherMeaning(rule));
    const isOnCard = ({ abilities: printed, weapons }: G['model']) =>
      anyHasTwo(abilities.readAll(printed, 'model')) || anyHasTwo(abilities.onWeapons(weapons));
    return (
      anyHasTwo(steps) ||
      steps.some(({ modifiers }) => anyHasTwo(modifiers)) ||
      [...this.#used.keys()].some((id) => table.has(id) && isOnCard(table.model(id)))
    );
  }

  unapplied({ models }: Rules<G>): Unapplied[] {
    const table = this.#table;
    const involved = [...this.#used].filter(([id]) => table.has(id));
    return involved.flatMap(([id, weapons]) => {
      const model = table.model(id);
      const unknown = models.unknownAbilities(table, model, weapons);
      table.work.spend(unknown.length * COST.spelling);
      const { name: modelName = id } = model;
      return [...unknown, ...this.#unappliedOfTerrain(id)].map((each) =>
        modelName === id ? each : { ...each, modelName },
      );
    });
  }

  #unappliedOfTerrain(id: string): Unapplied[] {
    const table = this.#table;
    const model = table.abilities.survey.mayHave('terrain') && table.placed(id);
    if (!model && !this.#entered.has(id)) return [];
    const touched = model ? underfoot(table, model).flatMap(({ abilities }) => abilities) : [];
    return table.abilities.unknown(id, [...new Set([...(this.#entered.get(id) ?? []), ...touched])]);
  }
}
