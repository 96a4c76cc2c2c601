/** Exact odds, by running the rules over every class of every die. There is no second formula and no sampling. */

import type Fraction from 'fraction.js';
import type { Board, Game, RulingRequest } from '../game.ts';
import { judge } from '../judging/judge.ts';
import { type Caveats, caveatsOf } from '../judging/resolve.ts';
import { setUpAction } from '../judging/set-up.ts';
import { untilInterrupted } from '../play/interruption.ts';
import { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import type { Task } from '../play/task.ts';
import { COST } from '../play/work.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Chance, ModelOdds } from '../schemas/replies.ts';
import type { Table } from '../table/table.ts';
import { aftermath, roundMayEnd } from '../turns/aftermath.ts';
import { DiceTree } from './dice-tree.ts';
import { type Branch, Frontier } from './frontier.ts';
import { type Alone, Entangled, Independence, Reads } from './independence.ts';
import { CERTAIN, chanceOf, NEVER, Tally } from './tally.ts';

export interface Odds extends Caveats {
  status: 'legal' | 'illegal';
  exact: true;
  success?: Chance;
  models: ModelOdds[];
  assumed: string[];
  violations?: Violation[];
}

class Exploration<G extends Game> {
  readonly tally: Tally<G>;
  /** Stays undefined if the action makes no attack or test. */
  success?: Fraction;
  readonly #play: Play<G>;
  readonly #dice: DiceTree;
  readonly #frontier: Frontier<G>;
  /** Absent when every fate is followed together with the others. */
  readonly #independence?: Independence;

  constructor(play: Play<G>, start: Board<G>, dice: DiceTree, mayGoApart: boolean) {
    this.#independence = mayGoApart ? new Independence() : undefined;
    this.#play = play;
    this.#dice = dice;
    this.#frontier = new Frontier(start, play.table.work);
    this.tally = new Tally(play.ruleset, start);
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
      play.reads = only && new Reads(only);
      if (position.agenda[0]?.isBookkeeping) play.agenda = position.agenda.slice(1);
      else play.runNextTask();
    };
    for (const share of this.#dice.explore(runTask)) {
      if (play.reads) this.#independence?.check(play.reads, position, play.position);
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

  /** Ends a branch whose tasks are all done, or all apart: each model that they concern then goes on alone. */
  #settle(branch: Branch<G>): boolean {
    const { position, chance, dice, only } = branch;
    const { table } = this.#play;
    const tasks = position.agenda.filter(({ isBookkeeping, run }) => !isBookkeeping && run !== aftermath);
    if (!this.#canSplit(branch, tasks)) return false;
    const atRisk = new Set(tasks.flatMap((task) => task.only ?? []));
    table.board = position.board;
    if (position.agenda.at(-1)?.run === aftermath && roundMayEnd(table, atRisk)) return false;

    const harmed = this.tally.add(position.board, chance, (id) => (only ? id === only.id : !atRisk.has(id)));
    table.work.spend((harmed + atRisk.size) * (COST.branch / 4 + dice * COST.fractionDie));
    for (const id of atRisk) {
      const agenda = tasks.filter((task) => task.only === id);
      const before = tasks
        .slice(
          0,
          tasks.findLastIndex((task) => task.only === id),
        )
        .flatMap((task) => task.only ?? []);
      const alone: Alone = { id, earlier: [...new Set(before)].filter((other) => other !== id), atRisk: [...atRisk] };
      this.#frontier.add({ ...branch, position: { ...position, agenda }, only: alone });
    }
    return true;
  }

  #canSplit({ position, only }: Branch<G>, tasks: readonly Task<G>[]): boolean {
    if (tasks.length === 0) return true;
    if (!this.#independence) return false;
    // Faces that were sent belong to the rolls in their order, so those must be used up first.
    this.#play.dice.facesUsed = position.facesUsed;
    return only === undefined && this.#play.dice.unused.length === 0 && tasks.every((task) => task.only !== undefined);
  }
}

function explore<G extends Game>(
  ruleset: Ruleset<G>,
  request: RulingRequest<G>,
  table: Table<G>,
  mayGoApart: boolean,
): Odds {
  const start = table.board;
  const dice = new DiceTree(table.work);
  const inputs = { faces: request.dice?.faces, source: dice.source, choices: request.choices, assumeDefaults: true };
  const play = new Play(ruleset, table, request.action, inputs);
  const plan = judge(play);
  const exploration = new Exploration(play, start, dice, mayGoApart);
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
    if (!(error instanceof Entangled)) throw error;
    table.board = board;
    return explore(ruleset, request, table, false);
  }
}
