import type { ActionRequest, Board, Game, RulingRequest } from '../game.ts';
import { nextStep } from '../match/next-step.ts';
import type { AnswerWatch } from '../play/choices.ts';
import { type DiceSource, noDice } from '../play/dice.ts';
import { untilInterrupted } from '../play/interruption.ts';
import { type Inputs, Play } from '../play/play.ts';
import type { Need, Step, Violation } from '../play/record.ts';
import { seededDice } from '../play/seeded-dice.ts';
import type { Rules } from '../rules.ts';
import type { HouseRuling, NextStep, Roll, Unapplied } from '../schemas/replies.ts';
import type { Dice } from '../schemas/requests.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';
import type { BoardChange, Patcher } from '../table/patch.ts';
import type { Table } from '../table/table.ts';
import { judge } from './judge.ts';
import { refuseIfOutgrown } from './outgrown.ts';
import { checkAction, setUp } from './set-up.ts';
import { headlineSoFar, summarize, summarizeViolations } from './summary.ts';

/** What every answer about an action carries. */
export interface Caveats {
  ruleset: { id: string; version: number };
  houseRulings: HouseRuling[];
  unapplied: Unapplied[];
}

/** A ruling as data, in no language. */
export interface Ruling<G extends Game = Game> extends Caveats {
  status: 'resolved' | 'pending' | 'illegal';
  summary: Phrase[];
  steps: Step[];
  rolls: Roll[];
  dice: Dice;
  board?: Board<G>;
  patch?: BoardChange[];
  next?: NextStep;
  violations?: Violation[];
  need?: Need;
  unused?: { faces?: number[]; choices?: string[] };
}

export interface Check extends Caveats {
  status: 'legal' | 'illegal';
  summary: Phrase[];
  violations: Violation[];
  ap: number;
  need?: Need;
}

export function caveatsOf<G extends Game>(play: Play<G>): Caveats {
  const { id, version } = play.ruleset;
  return { ruleset: { id, version }, houseRulings: play.houseRulings(), unapplied: play.unapplied() };
}

/** Judges an action, then plays it as far as its dice and answers go. */
function playOut<G extends Game>(ruleset: Rules<G>, table: Table<G>, request: ActionRequest<G>, inputs: Inputs) {
  checkAction(ruleset, table, request);
  const play = new Play(ruleset, table, request.action, inputs);
  const plan = judge(play);
  const stop = untilInterrupted(() => play.runToEnd());
  return { play, plan, need: stop?.need, violations: stop?.violations ?? plan.violations };
}

function unusedIn<G extends Game>({ dice, answers }: Play<G>): Pick<Ruling, 'unused'> {
  const [faces, choices] = [dice.unused, answers.unused];
  if (faces.length + choices.length === 0) return {};
  return { unused: { ...(faces.length > 0 && { faces }), ...(choices.length > 0 && { choices }) } };
}

/**
 * A ruling is a pure function of a board, an action, dice and choices. Without `request.dice` it has no dice at all.
 * `moreDice` supplies faces once those of the request run out.
 */
export const resolve = <G extends Game>(
  ruleset: Rules<G>,
  request: RulingRequest<G>,
  moreDice?: DiceSource,
  watch?: AnswerWatch,
): Ruling<G> => resolveOn(ruleset, setUp(ruleset, request.board), request, moreDice, watch);

/** The same on a table that is set up, which it uses up. */
export function resolveOn<G extends Game>(
  ruleset: Rules<G>,
  table: Table<G>,
  request: ActionRequest<G>,
  moreDice = noDice,
  watch?: AnswerWatch,
): Ruling<G> {
  const { dice: { seed, faces = [] } = {}, choices, assumeDefaults } = request;
  const source: DiceSource = seed === undefined ? moreDice : seededDice(seed);
  const { board: before } = table;
  const inputs = { faces, source, choices, assumeDefaults, watch };
  const { play, plan, need, violations } = playOut(ruleset, table, request, inputs);
  const dice = seed === undefined ? { faces } : { seed };
  const { ruleset: version, houseRulings, unapplied } = caveatsOf(play);
  if (violations.length > 0) {
    const summary = summarizeViolations(violations);
    return {
      status: 'illegal',
      ruleset: version,
      summary,
      violations,
      steps: [],
      rolls: [],
      dice,
      houseRulings,
      unapplied,
    };
  }
  const [steps, rolls] = [play.steps, play.dice.rolls];
  if (need) {
    const summary = [headlineSoFar(play, plan), need.phrase];
    return { status: 'pending', ruleset: version, summary, need, steps, rolls, dice, houseRulings, unapplied };
  }
  const summary = summarize(play, headlineSoFar(play, plan));
  const { board } = play.table;
  refuseIfOutgrown(before, board, table.work);
  return {
    status: 'resolved',
    ruleset: version,
    summary,
    steps,
    rolls,
    dice,
    houseRulings,
    unapplied,
    ...unusedIn(play),
    board,
    next: nextStep(play),
  };
}

/** The ruling with the patch that makes its board in place of the board. */
export function withPatch<G extends Game>({ board, ...ruling }: Ruling<G>, patchTo: Patcher): Ruling<G> {
  return board ? Object.assign(ruling, { patch: patchTo(board) }) : ruling;
}

/** The same function with no dice: it stops at the first roll. */
export const check = <G extends Game>(ruleset: Rules<G>, request: RulingRequest<G>, watch?: AnswerWatch): Check =>
  checkOn(ruleset, setUp(ruleset, request.board), request, watch);

export function checkOn<G extends Game>(
  ruleset: Rules<G>,
  table: Table<G>,
  request: ActionRequest<G>,
  watch?: AnswerWatch,
): Check {
  const { play, plan, need, violations } = playOut(ruleset, table, request, {
    choices: request.choices,
    assumeDefaults: true,
    watch,
  });
  const findings = { violations, ap: plan.ap, ...caveatsOf(play) };
  if (violations.length > 0) return { status: 'illegal', summary: summarizeViolations(violations), ...findings };
  const summary = [say.legal(plan.headline, plan.ap), ...(need ? [need.phrase] : [])];
  return { status: 'legal', summary, ...(need && { need }), ...findings };
}
