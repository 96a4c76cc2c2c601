import type Fraction from 'fraction.js';
import { isObject } from '../../input/forgive.ts';
import type { Board, Game } from '../game.ts';
import type { Position } from '../play/play.ts';
import type { Task } from '../play/task.ts';
import { COST, type Work } from '../play/work.ts';
import type { Alone } from './independence.ts';
import { blend, certainOn, type OpenFates, sizeOfFates } from './open-fates.ts';

export interface Branch<G extends Game> {
  position: Position<G>;
  chance: Fraction;
  /** Dice rolled on the way here, which is what makes its fractions long. */
  dice: number;
  /** Set when the branch follows one model's fate alone. */
  only?: Alone;
  /** What may have become of the bystanders of earlier templates, given that this branch is taken. */
  fates?: OpenFates;
}

/** Numbers values so that equal JSON gets an equal number, writing out each object only once. */
class Numbering {
  readonly #byIdentity = new Map<unknown, number>();
  readonly #byJson = new Map<string, number>();
  readonly #work: Work;

  constructor(work: Work) {
    this.#work = work;
  }

  of(value: unknown, spell: () => string): number {
    let number = this.#byIdentity.get(value);
    if (number === undefined) {
      const json = spell();
      this.#work.spend(json.length);
      number = this.#byJson.get(json) ?? this.#byJson.size;
      this.#byJson.set(json, number);
      this.#byIdentity.set(value, number);
    }
    return number;
  }

  ofJson(value: unknown): number {
    return this.#byIdentity.get(value) ?? this.of(value, () => JSON.stringify(value) ?? '');
  }

  /** For data that is new but made of old parts, as a hit is of its weapon. */
  ofFields(data: unknown): string {
    if (!isObject(data)) return `${this.ofJson(data)}`;
    let fields = '';
    for (const name in data) if (data[name] !== undefined) fields += `${name}:${this.ofJson(data[name])} `;
    return fields;
  }
}

const union = (a: readonly string[], b: readonly string[]) => [...new Set([...a, ...b])];

function blendedFates<G extends Game>(a: Branch<G>, b: Branch<G>, chance: Fraction, work: Work): OpenFates | undefined {
  if (a.fates === b.fates) return a.fates;
  const ids = union([...(a.fates?.keys() ?? [])], [...(b.fates?.keys() ?? [])]);
  const twins = [a, b].map((twin) => ({ ...twin, weight: twin.chance.div(chance) }));
  const fateOf = (id: string) =>
    blend(twins.map(({ fates, position, weight }) => [fates?.get(id) ?? certainOn(position.board, id), weight]));
  const fates = new Map(ids.map((id) => [id, fateOf(id)]));
  work.spend(sizeOfFates(fates) * 3 * (COST.fraction + b.dice * COST.fractionDie));
  return fates;
}

/** Twins have one future, so a model that is followed alone is watched for the neighbors that it had in either. */
function merged<G extends Game>(a: Branch<G>, b: Branch<G>, work: Work): Branch<G> {
  const only =
    a.only && b.only
      ? { id: a.only.id, earlier: union(a.only.earlier, b.only.earlier), atRisk: union(a.only.atRisk, b.only.atRisk) }
      : undefined;
  const chance = a.chance.add(b.chance);
  const fates = blendedFates(a, b, chance, work);
  return { position: b.position, chance, dice: Math.max(a.dice, b.dice), only, fates };
}

/** The branches still to follow. Equal ones merge, and the longest agenda goes first so that the others can wait for it. */
export class Frontier<G extends Game> {
  readonly #byLength: Map<string, Branch<G>>[] = [];
  readonly #start: Board<G>;
  readonly #numbering: Numbering;
  readonly #functions = new Map<unknown, number>();
  readonly #work: Work;

  constructor(start: Board<G>, work: Work) {
    this.#start = start;
    this.#numbering = new Numbering(work);
    this.#work = work;
  }

  add(branch: Branch<G>): void {
    const { length } = branch.position.agenda;
    const peers = this.#byLength[length] ?? new Map<string, Branch<G>>();
    this.#byLength[length] = peers;
    const key = this.keyOf(branch.position, branch.only?.id);
    const twin = peers.get(key);
    peers.set(key, twin ? merged(twin, branch, this.#work) : branch);
  }

  /** Takes out the branches, those with the longest agenda first, until no more are added. */
  *drain(): Generator<Branch<G>> {
    while (this.#byLength.length > 0) yield* this.#byLength.pop()?.values() ?? [];
  }

  /** Equal for positions with one future. How the first attempt went has been tallied, so only that it is made counts. */
  keyOf({ board, agenda, facesUsed, asked, succeeded }: Position<G>, only?: string): string {
    this.#work.spend(board.models.length);
    const numbering = this.#numbering;
    const json = (value: unknown) => numbering.ofJson(value);
    let key = `${json(only)} ${facesUsed} ${succeeded === undefined} ${json(asked)} ${json(board.turn)} ${json(board.sides)}`;
    if (board.terrain !== this.#start.terrain) key += ` ${json(board.terrain)}`;
    for (const [index, model] of board.models.entries()) {
      const start = this.#start.models[index];
      if (model === start) continue;
      const hasItsCard = model.stats === start?.stats;
      key += ` ${index}:${numbering.of(model, () => JSON.stringify(hasItsCard ? [model.x, model.y, model.state] : model))}`;
    }
    return key + this.keyOfTasks(agenda);
  }

  keyOfTasks(tasks: readonly Task<G>[]): string {
    this.#work.spend(tasks.length * 10);
    const numbering = this.#numbering;
    let key = '';
    for (const task of tasks) {
      if (!this.#functions.has(task.run)) this.#functions.set(task.run, this.#functions.size);
      key += `,${numbering.of(task, () => `${this.#functions.get(task.run)} ${task.depth} ${numbering.ofFields(task.data)}`)}`;
    }
    return key;
  }
}
