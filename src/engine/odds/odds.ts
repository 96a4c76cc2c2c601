/** Exact odds, by running the rules over every class of every die. There is no second formula. */

import type { ActionRequest, Game, RulingRequest } from '../game.ts';
import { judge } from '../judging/judge.ts';
import { type Caveats, caveatsOf } from '../judging/resolve.ts';
import { checkAction, setUp } from '../judging/set-up.ts';
import type { DiceSource } from '../play/dice.ts';
import { untilInterrupted } from '../play/interruption.ts';
import { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import { OutOfWork } from '../play/work.ts';
import type { Rules } from '../rules.ts';
import type { Chance, ModelOdds } from '../schemas/advice.ts';
import type { Phrase } from '../sentences/phrase.ts';
import type { Table } from '../table/table.ts';
import { type Attempt, chanceOf } from './attempts.ts';
import { DiceTree } from './dice-tree.ts';
import { type Estimate, sample, sampleDice } from './estimate.ts';
import { Exploration, type Reach } from './exploration.ts';
import { NotIndependent } from './independence.ts';
import { NotBystanders } from './open-fates.ts';
import { Tally } from './tally.ts';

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

/** Each model that turns out to be no bystander multiplies the branches, and each new start costs work. */
const MOST_NEW_STARTS = 2;

/** Follows each model's fate apart where the rules allow it, and more of them together each time that proves unsound. */
function exactOdds<G extends Game>(ruleset: Rules<G>, table: Table<G>, request: ActionRequest<G>): Odds {
  const { board } = table;
  const explore = (reach: Reach, starts: number): Odds => {
    const dice = new DiceTree(table.work);
    table.board = board;
    try {
      const count = (play: Play<G>, tally: Tally<G>) => void new Exploration(play, tally, dice, reach).run();
      return oddsBy(ruleset, request, table, dice.source, count);
    } catch (error) {
      if (error instanceof NotIndependent) return explore({ mayGoApart: false }, starts);
      if (!(error instanceof NotBystanders)) throw error;
      const mayTryAgain = error.ids.length > 0 && starts < MOST_NEW_STARTS;
      const principals = mayTryAgain ? new Set([...(reach.principals ?? []), ...error.ids]) : undefined;
      return explore({ mayGoApart: true, principals }, starts + 1);
    }
  };
  const { actor, target } = request.action;
  return explore({ mayGoApart: true, principals: new Set([actor, target].filter((id) => id !== undefined)) }, 0);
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
