/** The tasks that one template leaves for the models under it, when more of the action follows them. */
import type Fraction from 'fraction.js';
import type { Game } from '../game.ts';
import type { Position } from '../play/play.ts';
import type { Task } from '../play/task.ts';
import { COST, type Work } from '../play/work.ts';
import type { Branch, Frontier } from './frontier.ts';
import { blend, certainOn, type Fate, withState } from './open-fates.ts';
import { Sum } from './sum.ts';
import { CERTAIN } from './tally.ts';

/** One model's tasks, and the chance that it gets just these. */
interface Lot<G extends Game> {
  tasks: Task<G>[];
  shares: Sum;
}

/** The ways for a task's dice to fall that differ only in which bystanders they catch. */
interface Salvo<G extends Game> {
  /** With the agenda that follows. */
  position: Position<G>;
  shares: Sum;
  dice: number;
  /** The tasks of the models that the rest of the action depends on. */
  ofPrincipals: Map<string, Task<G>[]>;
  ofBystanders: Map<string, Map<string, Lot<G>>>;
}

/** What becomes of a model whose tasks are all of the position's agenda, while its neighbors' fates are open. */
type FateOf<G extends Game> = (id: string, position: Position<G>) => Fate;

/** How many tasks at the head of an agenda are apart. */
export function lengthOfSalvo<G extends Game>(agenda: readonly Task<G>[]): number {
  const end = agenda.findIndex(({ only }) => only === undefined);
  return end < 0 ? agenda.length : end;
}

/** Gathers the salvos that one task of a branch can end in, and lands each once for all its ways. */
export class Salvos<G extends Game> {
  readonly caught = new Set<string>();
  readonly #byKey = new Map<string, Salvo<G>>();
  readonly #frontier: Frontier<G>;
  readonly #principals: ReadonlySet<string>;
  readonly #work: Work;

  constructor(frontier: Frontier<G>, principals: ReadonlySet<string>, work: Work) {
    this.#frontier = frontier;
    this.#principals = principals;
    this.#work = work;
  }

  add(before: Position<G>, share: Fraction, dice: number): void {
    const { agenda } = before;
    const length = lengthOfSalvo(agenda);
    const [ofPrincipals, ofOthers] = [new Map<string, Task<G>[]>(), new Map<string, Task<G>[]>()];
    for (const task of agenda.slice(0, length)) {
      const id = task.only as string;
      const byModel = this.#principals.has(id) ? ofPrincipals : ofOthers;
      byModel.set(id, [...(byModel.get(id) ?? []), task]);
      this.caught.add(id);
    }
    const position = { ...before, agenda: agenda.slice(length) };
    const key = `${this.#frontier.keyOf(position)} ${this.#frontier.keyOfTasks([...ofPrincipals.values()].flat())}`;
    const salvo: Salvo<G> = this.#byKey.get(key) ?? {
      position,
      shares: new Sum(),
      dice,
      ofPrincipals,
      ofBystanders: new Map(),
    };
    this.#byKey.set(key, salvo);
    salvo.shares.add(share);
    salvo.dice = Math.max(salvo.dice, dice);

    this.#work.spend(length * COST.face);
    for (const [id, tasks] of ofOthers) {
      const lots = salvo.ofBystanders.get(id) ?? new Map<string, Lot<G>>();
      const lotKey = this.#frontier.keyOfTasks(tasks);
      const lot = lots.get(lotKey) ?? { tasks, shares: new Sum() };
      lot.shares.add(share);
      salvo.ofBystanders.set(id, lots.set(lotKey, lot));
    }
  }

  /** The branches that follow `from`: one for each way that the principals fare, with the bystanders' fates open. */
  land(from: Branch<G>, fateOf: FateOf<G>): Branch<G>[] {
    return [...this.#byKey.values()].flatMap(({ position, shares, dice, ofPrincipals, ofBystanders }) => {
      const share = shares.total;
      const after = (id: string, agenda: Task<G>[], board = position.board) =>
        fateOf(id, { ...position, board, agenda });

      const fates = new Map(from.fates);
      for (const [id, lots] of ofBystanders) {
        const before = fates.get(id) ?? certainOn(position.board, id);
        const odds = [...lots.values()].map((lot) => ({ tasks: lot.tasks, ofLot: lot.shares.total.div(share) }));
        const spared = odds.reduce((left, { ofLot }) => left.sub(ofLot), CERTAIN);
        const struck = odds.flatMap(({ tasks, ofLot }) =>
          [...before.values()].map(({ state, chance }) => {
            const fate = after(id, tasks, withState(position.board, id, state));
            this.#work.spend((1 + fate.size) * (COST.fraction + dice * COST.fractionDie));
            return [fate, chance.mul(ofLot)] as const;
          }),
        );
        fates.set(id, blend([[before, spared], ...struck]));
      }

      let branches: Branch<G>[] = [{ position, chance: from.chance.mul(share), dice: dice + 1, fates }];
      for (const [id, tasks] of ofPrincipals) {
        const outlooks = [...after(id, tasks).values()];
        this.#work.spend(branches.length * outlooks.length * COST.branch);
        branches = branches.flatMap((branch) =>
          outlooks.map(({ state, chance }) => ({
            ...branch,
            position: { ...position, board: withState(branch.position.board, id, state) },
            chance: branch.chance.mul(chance),
          })),
        );
      }
      return branches;
    });
  }
}
