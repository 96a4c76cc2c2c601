/** Follows a judged action down every way that its dice can fall. */
import type Fraction from 'fraction.js';
import type { Board, Game } from '../game.ts';
import type { Play, Position } from '../play/play.ts';
import type { Task } from '../play/task.ts';
import { COST } from '../play/work.ts';
import { aftermath, roundMayEnd } from '../turns/aftermath.ts';
import type { DiceTree } from './dice-tree.ts';
import { type Branch, Frontier } from './frontier.ts';
import { type Alone, Independence, NotIndependent, Reads } from './independence.ts';
import { blend, certainOn, Doubts, type Fate, NotBystanders, type OpenFates, withState } from './open-fates.ts';
import { lengthOfSalvo, Salvos } from './salvo.ts';
import { CERTAIN, type Tally } from './tally.ts';

/** How far the models' fates are followed apart. */
export interface Reach {
  /** Once all the tasks that are left are apart. */
  mayGoApart: boolean;
  /** Before that too, for all models but these. */
  principals?: ReadonlySet<string>;
}

const mayHarm = <G extends Game>({ isBookkeeping, run }: Task<G>) => !isBookkeeping && run !== aftermath;

export class Exploration<G extends Game> {
  readonly #tally: Tally<G>;
  readonly #play: Play<G>;
  readonly #dice: DiceTree;
  readonly #frontier: Frontier<G>;
  /** Absent when every fate is followed together with the others. */
  readonly #independence?: Independence;
  readonly #principals?: ReadonlySet<string>;
  /** Every model that a salvo has caught. */
  readonly #caught = new Set<string>();
  readonly #doubts: Doubts;
  readonly #knownFates = new Map<string, Fate>();

  constructor(play: Play<G>, tally: Tally<G>, dice: DiceTree, { mayGoApart, principals }: Reach) {
    this.#independence = mayGoApart ? new Independence() : undefined;
    this.#principals = principals;
    this.#play = play;
    this.#dice = dice;
    this.#doubts = new Doubts(play.table.work);
    this.#frontier = new Frontier(tally.start, play.table.work);
    this.#tally = tally;
  }

  run(): void {
    this.#frontier.add({ position: this.#play.position, chance: CERTAIN, dice: 0 });
    for (const branch of this.#frontier.drain()) if (!this.#settle(branch)) this.#advance(branch);
  }

  /** Runs the branch's next task in every way that its dice can fall, and gives each with its share of the chance. */
  *#ways(
    { position, dice, only }: Branch<G>,
    isOpen?: (id: string) => boolean,
  ): Generator<[Position<G>, Fraction | undefined, number]> {
    const play = this.#play;
    const { table } = play;
    const stage = isOpen && this.#doubts.stage(position.board, isOpen);
    const runTask = () => {
      play.rewind(position);
      play.reads = only && new Reads(only);
      if (stage) table.board = stage.board;
      try {
        if (position.agenda[0]?.isBookkeeping) play.agenda = position.agenda.slice(1);
        else play.runNextTask();
      } finally {
        // Even a refusal may rest on a stand-in.
        if (stage) table.board = stage.strike(table.board);
      }
    };
    for (const share of this.#dice.explore(runTask)) {
      const [next, diceSoFar] = [play.position, dice + play.dice.rolls.length];
      if (play.reads) this.#independence?.check(play.reads, position, next);
      const compared = play.reads ? next.board.models.length : 0;
      table.work.spend(COST.branch + diceSoFar * COST.fractionDie + compared * COST.glance);
      yield [next, share, diceSoFar];
    }
  }

  #advance(branch: Branch<G>): void {
    const { chance, only, fates } = branch;
    let salvos: Salvos<G> | undefined;
    for (const [position, share, dice] of this.#ways(branch, fates && ((id) => fates.has(id)))) {
      const chanceOfWay = () => (share ? chance.mul(share) : chance);
      if (branch.position.succeeded === undefined && position.succeeded !== undefined)
        this.#tally.addAttempt(position.succeeded, chanceOfWay());
      if (this.#principals && this.#opensFates(branch, position)) {
        salvos ??= new Salvos(this.#frontier, this.#principals, this.#play.table.work);
        salvos.add(position, share ?? CERTAIN, dice);
      } else this.#frontier.add({ position, chance: chanceOfWay(), dice, only, fates });
    }
    if (!salvos) return;
    for (const id of salvos.caught) this.#caught.add(id);
    for (const next of salvos.land(branch, (id, position) => this.#fateOf(id, position))) this.#frontier.add(next);
  }

  /** Whether a salvo comes next that catches a bystander, and that `#settle` cannot end the branch with. */
  #opensFates({ only, fates }: Branch<G>, position: Position<G>): boolean {
    const { agenda } = position;
    if (only || agenda[0]?.only === undefined || !this.#hasUsedFaces(position)) return false;
    const salvo = agenda.slice(0, lengthOfSalvo(agenda));
    if (salvo.every((task) => this.#principals?.has(task.only as string))) return false;
    return fates !== undefined || agenda.some((task) => mayHarm(task) && task.only === undefined);
  }

  /** Faces that were sent belong to the rolls in their order, so those must be used up before fates go apart. */
  #hasUsedFaces({ facesUsed }: Position<G>): boolean {
    this.#play.dice.facesUsed = facesUsed;
    return this.#play.dice.unused.length === 0;
  }

  /** What a salvo's tasks make of one model. They must change nothing but its state. */
  #fateOf(id: string, start: Position<G>): Fate {
    const key = `${this.#frontier.keyOf(start, id)} ${this.#doubts.count} ${this.#caught.size}`;
    const known = this.#knownFates.get(key);
    if (known) return known;
    const atRisk = [...this.#caught];
    const only = { id, earlier: atRisk.filter((other) => other !== id), atRisk };
    const isOpen = (other: string) => other !== id && this.#caught.has(other) && !this.#principals?.has(other);
    const endings = this.#endings({ position: start, chance: CERTAIN, dice: 0, only }, isOpen);
    const modelOn = ({ models }: Board<G>) => models.find((model) => model.id === id) as G['model'];
    const before = modelOn(start.board);
    for (const { position } of endings) {
      const after = modelOn(position.board);
      const isStateAlone = Object.keys({ ...before, ...after }).every(
        (field) => field === 'state' || before[field as 'id'] === after[field as 'id'],
      );
      if (!isStateAlone || position.asked !== start.asked || position.board.turn !== start.board.turn)
        throw new NotBystanders();
      this.#doubts.add(before, after.state);
    }
    const fate = blend(endings.map(({ position, chance }) => [certainOn(position.board, id), chance]));
    this.#knownFates.set(key, fate);
    return fate;
  }

  /** Where a model's own tasks can lead, if none is put off until the rest of the action is done. */
  #endings(start: Branch<G>, isOpen: (id: string) => boolean): Branch<G>[] {
    const frontier = new Frontier(start.position.board, this.#play.table.work);
    const endings: Branch<G>[] = [];
    frontier.add(start);
    try {
      for (const branch of frontier.drain()) {
        if (branch.position.agenda.length === 0) endings.push(branch);
        else
          for (const [position, share, dice] of this.#ways(branch, isOpen)) {
            if (this.#play.reads?.hasPutOff) throw new NotBystanders();
            frontier.add({ ...branch, position, chance: branch.chance.mul(share ?? CERTAIN), dice });
          }
      }
    } catch (error) {
      throw error instanceof NotIndependent ? new NotBystanders() : error;
    }
    return endings;
  }

  /** Ends a branch whose tasks are all done, or all apart: each model that they concern then goes on alone. */
  #settle(branch: Branch<G>): boolean {
    const { position, chance, dice, only, fates } = branch;
    const { table } = this.#play;
    const tasks = position.agenda.filter(mayHarm);
    if (!this.#canSplit(branch, tasks)) return false;
    const atRisk = new Set([...tasks.flatMap((task) => task.only ?? []), ...(fates?.keys() ?? [])]);
    table.board = position.board;
    if (position.agenda.at(-1)?.run === aftermath && roundMayEnd(table, atRisk)) return false;

    const harmed = this.#tally.add(position.board, chance, (id) => (only ? id === only.id : !atRisk.has(id)));
    table.work.spend((harmed + atRisk.size) * (COST.branch / 4 + dice * COST.fractionDie));
    if (fates) this.#tallyFates(branch, fates);
    else for (const id of atRisk) this.#goAlone(branch, tasks, { id, atRisk: [...atRisk] });
    return true;
  }

  #canSplit({ position, only, fates }: Branch<G>, tasks: readonly Task<G>[]): boolean {
    if (tasks.length === 0) return true;
    if (!this.#independence || only || fates) return false;
    return this.#hasUsedFaces(position) && tasks.every((task) => task.only !== undefined);
  }

  #goAlone(branch: Branch<G>, tasks: readonly Task<G>[], { id, atRisk }: Omit<Alone, 'earlier'>): void {
    const agenda = tasks.filter((task) => task.only === id);
    const last = tasks.findLastIndex((task) => task.only === id);
    const before = new Set(tasks.slice(0, last).flatMap((task) => task.only ?? []));
    const only = { id, earlier: [...before].filter((other) => other !== id), atRisk };
    this.#frontier.add({ ...branch, position: { ...branch.position, agenda }, only });
  }

  #tallyFates({ position, chance, dice }: Branch<G>, fates: OpenFates): void {
    for (const [id, fate] of fates) {
      this.#play.table.work.spend(fate.size * (COST.branch / 4 + dice * COST.fractionDie));
      for (const outlook of fate.values())
        this.#tally.add(
          withState(position.board, id, outlook.state),
          chance.mul(outlook.chance),
          (each) => each === id,
        );
    }
  }
}
