/** Exact odds, by running the rules over every class of every die. There is no second formula. */

import type { ActionRequest, Game, RulingRequest } from '../game.ts';
import { judge } from '../judging/judge.ts';
import { type Caveats, caveatsOf } from '../judging/resolve.ts';
import { checkAction, setUp } from '../judging/set-up.ts';
import type { DiceSource } from '../play/dice.ts';
import { untilInterrupted } from '../play/interruption.ts';
import { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import type { Task } from '../play/task.ts';
import { COST, OutOfWork } from '../play/work.ts';
import type { Rules } from '../rules.ts';
import type { Chance, ModelOdds } from '../schemas/replies.ts';
import type { Phrase } from '../sentences/phrase.ts';
import type { Table } from '../table/table.ts';
import { aftermath, roundMayEnd } from '../turns/aftermath.ts';
import { type Attempt, chanceOf } from './attempts.ts';
import { DiceTree } from './dice-tree.ts';
import { type Estimate, sample, sampleDice } from './estimate.ts';
import { type Branch, Frontier } from './frontier.ts';
import { type Alone, Independence, NotIndependent, Reads } from './independence.ts';
import { CERTAIN, Tally } from './tally.ts';

export interface Odds extends Caveats, Partial<Estimate> {
  status: 'legal' | 'illegal';
  exact: boolean;
  success?: Chance;
  attempt?: { of: Attempt; phrase: Phrase; chance: Chance };
  models: ModelOdds[];
  assumed: string[];
  assumptions?: { name: string; phrase: Phrase }[];
  violations?: Violation[];
}

class Exploration<G extends Game> {
  readonly #tally: Tally<G>;
  readonly #play: Play<G>;
  readonly #dice: DiceTree;
  readonly #frontier: Frontier<G>;
  /** Absent when every fate is followed together with the others. */
  readonly #independence?: Independence;

  constructor(play: Play<G>, tally: Tally<G>, dice: DiceTree, mayGoApart: boolean) {
    this.#independence = mayGoApart ? new Independence() : undefined;
    this.#play = play;
    this.#dice = dice;
    this.#frontier = new Frontier(tally.start, play.table.work);
    this.#tally = tally;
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
        this.#tally.addAttempt(play.succeeded, next.chance);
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

    const harmed = this.#tally.add(position.board, chance, (id) => (only ? id === only.id : !atRisk.has(id)));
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

/** Judges the action, and has `count` fill a tally with the ways that it ends. */
function oddsBy<G extends Game>(
  ruleset: Rules<G>,
  request: ActionRequest<G>,
  table: Table<G>,
  source: DiceSource,
  count: (play: Play<G>, tally: Tally<G>) => Estimate | undefined,
): Odds {
  const tally = new Tally(ruleset, table.board);
  const inputs = { faces: request.dice?.faces, source, choices: request.choices, assumeDefaults: true };
  const play = new Play(ruleset, table, request.action, inputs);
  const plan = judge(play);
  let estimate: Estimate | undefined;
  const stop = untilInterrupted(() => {
    estimate = count(play, tally);
  });
  const violations = stop?.violations ?? plan.violations;
  if (violations.length > 0)
    return { status: 'illegal', exact: true, models: [], assumed: [], violations, ...caveatsOf(play) };
  const [of, success] = [play.attempted, tally.success()];
  return {
    status: 'legal',
    exact: estimate === undefined,
    ...estimate,
    success,
    ...(of && of !== 'nothing' && { attempt: { of, phrase: chanceOf[of](), chance: success } }),
    models: tally.models(),
    assumed: [...play.answers.assumed.keys()],
    assumptions: [...play.answers.assumed].map(([name, phrase]) => ({ name, phrase })),
    ...caveatsOf(play),
  };
}

/** Follows each model's fate apart where the rules allow it, and all together if that turns out to be unsound. */
function exactOdds<G extends Game>(ruleset: Rules<G>, table: Table<G>, request: ActionRequest<G>): Odds {
  const { board } = table;
  const explore = (mayGoApart: boolean) => {
    const dice = new DiceTree(table.work);
    table.board = board;
    return oddsBy(
      ruleset,
      request,
      table,
      dice.source,
      (play, tally) => void new Exploration(play, tally, dice, mayGoApart).run(),
    );
  };
  try {
    return explore(true);
  } catch (error) {
    if (!(error instanceof NotIndependent)) throw error;
    return explore(false);
  }
}

export function estimatedOdds<G extends Game>(ruleset: Rules<G>, table: Table<G>, request: ActionRequest<G>): Odds {
  return oddsBy(ruleset, request, table, sampleDice(table.work, request.dice?.seed), sample);
}

/** Only the end of the request's own work leads to an estimate. What a server's meter throws goes on up. */
export function oddsOn<G extends Game>(ruleset: Rules<G>, table: Table<G>, request: ActionRequest<G>): Odds {
  checkAction(ruleset, table, request);
  // An estimate has a budget of its own, as the exact odds will have spent theirs.
  const spare = request.estimate && table.fork();
  try {
    return exactOdds(ruleset, table, request);
  } catch (error) {
    if (!(error instanceof OutOfWork)) throw error;
    if (spare) return estimatedOdds(ruleset, spare, request);
    throw new OutOfWork({
      en: ', or set "estimate" to true for a seeded sample in place of exact odds',
      ru: ' или задайте "estimate": true, чтобы вместо точных шансов получить оценку по выборке',
    });
  }
}

export const odds = <G extends Game>(ruleset: Rules<G>, request: RulingRequest<G>): Odds =>
  oddsOn(ruleset, setUp(ruleset, request.board), request);
