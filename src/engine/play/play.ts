import type { Point } from '../../geometry/point.ts';
import type { Board, ErratumId, Game, Model, RuleId } from '../game.ts';
import { House } from '../house-options.ts';
import type { Phrase } from '../phrase.ts';
import { type ChoiceOption, isSuccess, type Outcome, type Step } from '../record.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Unapplied } from '../schemas/replies.ts';
import type { Choices } from '../schemas/requests.ts';
import type { Table } from '../table/table.ts';
import { corrects } from '../versions.ts';
import { COST } from '../work.ts';
import { Answers, type AnswerWatch, type OptionChoice, type PointChoice } from './choices.ts';
import { DiceCup, type DiceSource, noDice, type RollRequest } from './dice.ts';
import type { Task } from './task.ts';

/** Where dice and answers come from. */
export interface Inputs {
  faces?: readonly number[];
  source?: DiceSource;
  choices?: Choices;
  assumeDefaults?: boolean;
  watch?: AnswerWatch;
}

/** All that the rest of an action depends on. */
export interface Position<G extends Game> {
  board: Board<G>;
  agenda: readonly Task<G>[];
  facesUsed: number;
  asked: Answers['asked'];
  succeeded?: boolean;
}

/** One action under way: what rules read, ask for and write to. */
export class Play<G extends Game = Game> {
  readonly ruleset: Ruleset<G>;
  readonly table: Table<G>;
  readonly action: G['action'];
  readonly house: House<G['options']>;
  readonly dice: DiceCup;
  readonly answers: Answers;
  readonly steps: Step[] = [];
  /** What the summary must say, because its headline would mislead without it. */
  readonly announcements: Phrase[] = [];
  /** What is left to do. The last task is always the action's aftermath. */
  agenda: readonly Task<G>[] = [];
  /** Whether the actor's first attack hit, or its test passed. */
  succeeded?: boolean;
  #keepsSteps = true;
  #queued: Task<G>[] = [];
  readonly #involved = new Map<string, Set<string>>();

  constructor(ruleset: Ruleset<G>, table: Table<G>, action: G['action'], inputs: Inputs = {}) {
    this.ruleset = ruleset;
    this.table = table;
    this.action = action;
    this.house = new House(ruleset.options, table.board.options);
    this.dice = new DiceCup(inputs.faces ?? [], inputs.source ?? noDice);
    this.answers = new Answers(inputs.choices, inputs.assumeDefaults, inputs.watch);
  }

  /** False only while an action is replayed under a version from before the correction. */
  corrects(erratum: ErratumId<G>): boolean {
    return corrects(this.ruleset, erratum);
  }

  log(step: Step<RuleId<G>>): void {
    const cost = COST.step + (step.modifiers?.length ?? 0) * COST.modifier;
    this.table.work.spend(this.#keepsSteps ? cost : cost * COST.unspoken);
    if (this.#keepsSteps) this.steps.push(step);
    if (step.type !== 'roll') return;
    for (const id of [step.model, step.target]) if (id !== undefined) this.involve(id);
  }

  /** Logs a finding, unless it only repeats the last one of its kind. */
  logFinding(step: Step<RuleId<G>>): void {
    const last = this.steps.findLast(({ type, rule }) => type === step.type && rule === step.rule);
    if (!last || JSON.stringify(last) !== JSON.stringify(step)) this.log(step);
  }

  note(rule: RuleId<G>, phrase: Phrase, model?: Model): void {
    this.log({ type: 'note', rule, phrase, ...(model && { model: model.id }) });
  }

  announce(rule: RuleId<G>, phrase: Phrase, model?: Model): void {
    this.note(rule, phrase, model);
    if (this.#keepsSteps) this.announcements.push(phrase);
  }

  roll(request: RollRequest<RuleId<G>>): number[] {
    return this.dice.roll(request);
  }

  rollOne(request: Omit<RollRequest<RuleId<G>>, 'count'>): number {
    return this.dice.roll(request)[0] as number;
  }

  choose<O extends ChoiceOption>(choice: OptionChoice<O, RuleId<G>>): O {
    return this.answers.option(choice);
  }

  choosePoint(choice: PointChoice<RuleId<G>>): Point {
    return this.answers.point(choice);
  }

  /** Whose rolls the action is about: its actor, or the target of a declared effect. */
  get protagonist(): string | undefined {
    return this.action.actor ?? this.action.target;
  }

  /** Reports an attack or test. The protagonist's first is the one whose chance `odds` gives. */
  attempt(model: Model, outcome: Outcome): void {
    if (model.id === this.protagonist) this.succeeded ??= isSuccess(outcome);
  }

  /** Marks a model, and perhaps one of its weapons, as taking part, so that its unknown abilities are reported. */
  involve(model: string, weapon?: string): void {
    const weapons = this.#involved.get(model) ?? new Set();
    if (weapon !== undefined) weapons.add(weapon);
    this.#involved.set(model, weapons);
  }

  unapplied(): Unapplied[] {
    return [...this.#involved].flatMap(([id, weapons]) => {
      const unknown = this.ruleset.models.unknownAbilities(this.table.model(id), weapons);
      this.table.work.spend(unknown.length * COST.spelling);
      return unknown;
    });
  }

  /** These come next, in order, once the running task is done. */
  queue(tasks: readonly Task<G>[]): void {
    this.#queued.push(...tasks);
  }

  /** This comes when the rest of the action is done. */
  defer(task: Task<G>): void {
    this.agenda = this.agenda.toSpliced(-1, 0, task);
  }

  runNextTask(): void {
    const [next] = this.agenda;
    this.table.work.spend(COST.face + this.agenda.length);
    this.agenda = this.agenda.slice(1);
    this.#queued = [];
    next?.run(this, next.data as never);
    if (this.#queued.length > 0) this.agenda = [...this.#queued, ...this.agenda];
  }

  runToEnd(): void {
    while (this.agenda.length > 0) this.runNextTask();
  }

  get position(): Position<G> {
    const { agenda, succeeded } = this;
    return { board: this.table.board, agenda, facesUsed: this.dice.facesUsed, asked: this.answers.asked, succeeded };
  }

  /** Goes back to a position, to try another way on from it. Nobody reads the steps of a trial. */
  rewind({ board, agenda, facesUsed, asked, succeeded }: Position<G>): void {
    this.table.board = board;
    this.agenda = agenda;
    this.dice.facesUsed = facesUsed;
    this.dice.rolls = [];
    this.answers.asked = asked;
    this.succeeded = succeeded;
    this.#keepsSteps = false;
  }
}
