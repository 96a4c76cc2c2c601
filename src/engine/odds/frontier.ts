import type Fraction from 'fraction.js';
import type { Board, Game } from '../game.ts';
import type { Position } from '../play/play.ts';
import type { Work } from '../play/work.ts';
import type { Alone } from './independence.ts';

export interface Branch<G extends Game> {
  position: Position<G>;
  chance: Fraction;
  /** Dice rolled on the way here, which is what makes its fractions long. */
  dice: number;
  /** Set when the branch follows one model's fate alone. */
  only?: Alone;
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
}

const union = (a: readonly string[], b: readonly string[]) => [...new Set([...a, ...b])];

/** Twins have one future, so a model that is followed alone is watched for the neighbors that it had in either. */
function merged<G extends Game>(a: Branch<G>, b: Branch<G>): Branch<G> {
  const only =
    a.only && b.only
      ? { id: a.only.id, earlier: union(a.only.earlier, b.only.earlier), atRisk: union(a.only.atRisk, b.only.atRisk) }
      : undefined;
  return { ...b, chance: a.chance.add(b.chance), dice: Math.max(a.dice, b.dice), only };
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
    const key = this.#keyOf(branch);
    const twin = peers.get(key);
    peers.set(key, twin ? merged(twin, branch) : branch);
  }

  /** Takes out all the branches with the longest agenda. */
  takeLongest(): Branch<G>[] | undefined {
    while (this.#byLength.length > 0) {
      const peers = this.#byLength.pop();
      if (peers) return [...peers.values()];
    }
    return undefined;
  }

  #keyOf({ position: { board, agenda, facesUsed, asked, succeeded }, only }: Branch<G>): string {
    this.#work.spend(board.models.length + agenda.length * 10);
    const numbering = this.#numbering;
    const json = (value: unknown) => numbering.of(value, () => JSON.stringify(value) ?? '');
    let key = `${json(only?.id)} ${facesUsed} ${succeeded} ${json(asked)} ${json(board.turn)} ${json(board.sides)}`;
    if (board.terrain !== this.#start.terrain) key += ` ${json(board.terrain)}`;
    for (const [index, model] of board.models.entries()) {
      const start = this.#start.models[index];
      if (model === start) continue;
      const hasItsCard = model.stats === start?.stats;
      key += ` ${index}:${numbering.of(model, () => JSON.stringify(hasItsCard ? [model.x, model.y, model.state] : model))}`;
    }
    for (const task of agenda) {
      if (!this.#functions.has(task.run)) this.#functions.set(task.run, this.#functions.size);
      key += `,${numbering.of(task, () => `${this.#functions.get(task.run)} ${task.depth} ${JSON.stringify(task.data)}`)}`;
    }
    return key;
  }
}
