/** Exact odds, by running the rules over every class of every die. There is no second formula and no sampling. */
import type Fraction from 'fraction.js';
import type { Board, Game, RulingRequest } from '../game.ts';
import { judge } from '../judge.ts';
import { untilInterrupted } from '../play/interruption.ts';
import { Play } from '../play/play.ts';
import type { Task } from '../play/task.ts';
import type { Violation } from '../record.ts';
import { type Caveats, caveatsOf } from '../resolve.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Chance, ModelOdds } from '../schemas/replies.ts';
import { setUpAction } from '../set-up.ts';
import type { Table } from '../table/table.ts';
import { aftermath, roundMayEnd } from '../turns/aftermath.ts';
import { COST } from '../work.ts';
import { DiceTree } from './dice-tree.ts';
import { type Branch, Frontier } from './frontier.ts';
import { CERTAIN, chanceOf, NEVER, Tally } from './tally.ts';

export interface Odds extends Caveats {
  status: 'legal' | 'illegal';
  exact: true;
  success?: Chance;
  models: ModelOdds[];
  assumed: string[];
  violations?: Violation[];
}

/** A task that was declared isolated has changed more than its own model. */
class NotIsolated extends Error {}

const changesOthers = <G extends Game>(only: string, before: Board<G>, after: Board<G>): boolean =>
  before.sides !== after.sides ||
  after.models.some((model, index) => model !== before.models[index] && model.id !== only);

class Exploration<G extends Game> {
  readonly tally: Tally<G>;
  /** Stays undefined if the action makes no attack or test. */
  success?: Fraction;
  readonly #play: Play<G>;
  readonly #dice: DiceTree;
  readonly #frontier: Frontier<G>;
  readonly #mayIsolate: boolean;

  constructor(play: Play<G>, dice: DiceTree, mayIsolate: boolean) {
    this.#mayIsolate = mayIsolate;
    this.#play = play;
    this.#dice = dice;
    this.#frontier = new Frontier(play.table.board, play.table.work);
    this.tally = new Tally(play.ruleset, play.table.board);
  }

  run(): void {
    this.#frontier.add({ position: this.#play.position, chance: CERTAIN, dice: 0 });
    for (let branches = this.#frontier.takeLongest(); branches; branches = this.#frontier.takeLongest()) {
      for (const branch of branches) if (!this.#settle(branch)) this.#advance(branch);
    }
  }

  /** Runs the branch's next task in every way that its dice can fall. */
  #advance({ position, chance, dice, only }: Branch<G>): void {
    const play = this.#play;
    const runTask = () => {
      play.rewind(position);
      if (position.agenda[0]?.harmless) play.agenda = position.agenda.slice(1);
      else play.runNextTask();
    };
    for (const share of this.#dice.explore(runTask)) {
      if (only !== undefined && changesOthers(only, position.board, play.table.board)) throw new NotIsolated();
      const next = {
        position: play.position,
        chance: share ? chance.mul(share) : chance,
        dice: dice + play.dice.rolls.length,
        only,
      };
      play.table.work.spend(COST.branch + next.dice * COST.fractionDie);
      if (position.succeeded === undefined && play.succeeded !== undefined) {
        this.success = (this.success ?? NEVER).add(play.succeeded ? next.chance : NEVER);
      }
      this.#frontier.add(next);
    }
  }

  /** Ends a branch whose tasks are all done, or all isolated: each model that they concern then goes on alone. */
  #settle(branch: Branch<G>): boolean {
    const { position, chance, dice, only } = branch;
    const { table } = this.#play;
    const tasks = position.agenda.filter(({ harmless, run }) => !harmless && run !== aftermath);
    if (!this.#canSplit(branch, tasks)) return false;
    const atRisk = new Set(tasks.flatMap((task) => task.only ?? []));
    table.board = position.board;
    if (position.agenda.at(-1)?.run === aftermath && roundMayEnd(table, atRisk)) return false;

    const harmed = this.tally.add(position.board, chance, (id) => (only === undefined ? !atRisk.has(id) : id === only));
    table.work.spend((harmed + atRisk.size) * (COST.branch / 4 + dice * COST.fractionDie));
    for (const id of atRisk) {
      const agenda = tasks.filter((task) => task.only === id);
      this.#frontier.add({
        ...branch,
        position: { ...position, agenda, succeeded: position.succeeded ?? false },
        only: id,
      });
    }
    return true;
  }

  #canSplit({ position, only }: Branch<G>, tasks: readonly Task<G>[]): boolean {
    if (tasks.length === 0) return true;
    if (!this.#mayIsolate) return false;
    // Faces that were sent belong to the rolls in their order, so those must be used up first.
    this.#play.dice.facesUsed = position.facesUsed;
    return only === undefined && this.#play.dice.unused.length === 0 && tasks.every((task) => task.only !== undefined);
  }
}

function explore<G extends Game>(
  ruleset: Ruleset<G>,
  request: RulingRequest<G>,
  table: Table<G>,
  mayIsolate: boolean,
): Odds {
  const dice = new DiceTree(table.work);
  const inputs = { faces: request.dice?.faces, source: dice.source, choices: request.choices, assumeDefaults: true };
  const play = new Play(ruleset, table, request.action, inputs);
  const plan = judge(play);
  const exploration = new Exploration(play, dice, mayIsolate);
  const violations = untilInterrupted(() => exploration.run())?.violations ?? plan.violations;
  if (violations.length > 0)
    return { status: 'illegal', exact: true, models: [], assumed: [], violations, ...caveatsOf(play) };
  return {
    status: 'legal',
    exact: true,
    success: chanceOf(exploration.success ?? CERTAIN),
    models: exploration.tally.models(),
    assumed: [...play.answers.assumed],
    ...caveatsOf(play),
  };
}

/** Follows each model's fate apart where the rules allow it, and all together if that turns out to be unsound. */
export function odds<G extends Game>(ruleset: Ruleset<G>, request: RulingRequest<G>): Odds {
  const table = setUpAction(ruleset, request);
  const { board } = table;
  try {
    return explore(ruleset, request, table, true);
  } catch (error) {
    if (!(error instanceof NotIsolated)) throw error;
    table.board = board;
    return explore(ruleset, request, table, false);
  }
}
