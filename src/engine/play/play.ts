import type { Point } from '../../geometry/point.ts';
import { EDITION_OPTION } from '../abilities/reading/library.ts';
import { Interpreter } from '../abilities/running/interpreter.ts';
import type { Board, ErratumId, Game, Model, RuleId } from '../game.ts';
import type { Attempt } from '../odds/attempts.ts';
import type { Reads } from '../odds/independence.ts';
import { House } from '../rulebook/house-options.ts';
import { corrects } from '../rulebook/versions.ts';
import type { Rules } from '../rules.ts';
import type { HouseRuling, Unapplied } from '../schemas/replies.ts';
import type { Choices } from '../schemas/requests.ts';
import type { Phrase } from '../sentences/phrase.ts';
import type { Table } from '../table/table.ts';
import type { Piece } from '../table/terrain.ts';
import { Answers, type AnswerWatch, type OptionChoice, type PointChoice } from './choices.ts';
import { DiceCup, type DiceSource, noDice, type RollRequest } from './dice.ts';
import { Involved } from './involved.ts';
import { type ChoiceOption, isSuccess, type Outcome, type Step } from './record.ts';
import type { Task } from './task.ts';
import { withFields } from './with-fields.ts';
import { COST } from './work.ts';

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

/** A die or a choice was needed while none may be taken. */
class NeedsInput {}

/** One action under way: what rules read, ask for and write to. */
export class Play<G extends Game = Game> {
  readonly ruleset: Rules<G>;
  readonly table: Table<G>;
  readonly action: G['action'];
  readonly house: House<G['options']>;
  readonly dice: DiceCup;
  readonly answers: Answers;
  readonly abilities: Interpreter<G>;
  readonly steps: Step[] = [];
  /** What the summary must say, because its headline would mislead without it. */
  readonly announcements: Phrase[] = [];
  /** What is left to do. The last task is always the action's aftermath. */
  agenda: readonly Task<G>[] = [];
  /** Whether the actor's first attack hit, or its test passed. */
  succeeded?: boolean;
  /** What the first attempt is at, on any way that the dice fall. `nothing` is for a roll whose success is no gain. */
  attempted?: Attempt | 'nothing';
  /** How many triggers, each set off by the last, have led to the running task. */
  depth = 0;
  /** Set while `odds` follows one model's fate alone. */
  reads?: Reads;
  #takesInput = true;
  #keepsSteps = true;
  #queued: Task<G>[] = [];
  readonly #involved: Involved<G>;

  constructor(ruleset: Rules<G>, table: Table<G>, action: G['action'], inputs: Inputs = {}) {
    this.ruleset = ruleset;
    this.table = table;
    this.action = action;
    this.house = new House(ruleset.options, table.board.options);
    this.dice = new DiceCup(inputs.faces ?? [], inputs.source ?? noDice);
    this.answers = new Answers(inputs.choices, inputs.assumeDefaults, inputs.watch);
    this.abilities = new Interpreter(this);
    this.#involved = new Involved(table);
  }

  /** False only while an action is replayed under a version from before the correction. */
  corrects(erratum: ErratumId<G>): boolean {
    return corrects(this.ruleset, erratum);
  }

  log(step: Step<RuleId<G>>): void {
    const cost = COST.step + (step.modifiers?.length ?? 0) * COST.modifier;
    this.table.work.spend(this.#keepsSteps ? cost : cost * COST.unworded);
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

  /** False where nobody will read the steps, so that costly wording can be spared. */
  get keepsSteps(): boolean {
    return this.#keepsSteps;
  }

  announce(rule: RuleId<G>, phrase: Phrase, model?: Model): void {
    this.note(rule, phrase, model);
    if (this.#keepsSteps) this.announcements.push(phrase);
  }

  roll(request: RollRequest<RuleId<G>>): number[] {
    if (!this.#takesInput) throw new NeedsInput();
    return this.dice.roll(request);
  }

  rollOne(request: Omit<RollRequest<RuleId<G>>, 'count'>): number {
    return this.roll(request)[0] as number;
  }

  choose<O extends ChoiceOption>(choice: OptionChoice<O, RuleId<G>>): O {
    if (!this.#takesInput && choice.options.length > 1) throw new NeedsInput();
    return this.answers.option(choice);
  }

  choosePoint(choice: PointChoice<RuleId<G>>): Point {
    if (!this.#takesInput) throw new NeedsInput();
    return this.answers.point(choice);
  }

  /** Does the work as far as it goes with no die and no choice. Returns whether that was to its end. */
  withoutInput(work: () => void): boolean {
    this.#takesInput = false;
    try {
      work();
      return true;
    } catch (thrown) {
      if (thrown instanceof NeedsInput) return false;
      throw thrown;
    } finally {
      this.#takesInput = true;
    }
  }

  /** Whose rolls the action is about: its actor, or the target of a declared effect. */
  get protagonist(): string | undefined {
    return this.action.actor ?? this.action.target;
  }

  /** Reports an attack or test. The protagonist's first is the one whose chance `odds` gives. */
  attempt(model: Model, outcome: Outcome, what: Attempt): void {
    if (model.id !== this.protagonist || this.succeeded !== undefined) return;
    this.succeeded = isSuccess(outcome);
    this.attempted ??= what;
  }

  /** Marks a model, and perhaps one of its weapons, as taking part, so that its unknown abilities are reported. */
  involve(model: string, weapon?: string): void {
    this.#involved.add(model, weapon);
  }

  /** The same for the abilities of terrain that a model enters. */
  involveTerrain(model: string, piece: Piece): void {
    this.#involved.addTerrain(model, piece);
  }

  /** The options that mattered. */
  houseRulings(): HouseRuling[] {
    if (this.#involved.dependsOnEdition(this.steps)) this.house.apply(EDITION_OPTION as never);
    return this.house.rulings();
  }

  unapplied(): Unapplied[] {
    return this.#involved.unapplied(this.ruleset);
  }

  /** These come next, in order, once the running task is done. */
  queue(tasks: readonly Task<G>[]): void {
    for (const next of tasks) this.#queued.push(this.#atDepth(next));
  }

  whetherQueued(work: () => void): boolean {
    const { length } = this.#queued;
    work();
    return this.#queued.length > length;
  }

  /** This comes when the rest of the action is done. */
  defer(task: Task<G>): void {
    this.table.work.spend(this.agenda.length);
    if (this.reads) this.reads.hasPutOff = true;
    const end = this.agenda.findIndex(({ isClosing }) => isClosing);
    this.agenda = this.agenda.toSpliced(end < 0 ? this.agenda.length : end, 0, this.#atDepth(task));
  }

  /** Runs tasks, and all that they queue, before the running task goes on. */
  runNow(tasks: readonly Task<G>[]): void {
    if (tasks.length === 0) return;
    const [queued, depth] = [this.#queued, this.depth];
    const left = tasks.map((each) => this.#atDepth(each)).reverse();
    try {
      for (let next = left.pop(); next; next = left.pop())
        for (const each of this.#run(next).reverse()) left.push(each);
    } finally {
      [this.#queued, this.depth] = [queued, depth];
    }
  }

  runNextTask(): void {
    const [next] = this.agenda;
    this.table.work.spend(this.agenda.length);
    this.agenda = this.agenda.slice(1);
    const queued = next ? this.#run(next) : [];
    if (queued.length > 0) this.agenda = [...queued, ...this.agenda];
  }

  /** Returns what the task queued. */
  #run({ run, data, depth = 0 }: Task<G>): Task<G>[] {
    this.table.work.spend(COST.face);
    this.#queued = [];
    this.depth = depth;
    run(this, data as never);
    return this.#queued;
  }

  #atDepth(task: Task<G>): Task<G> {
    return this.depth > 0 ? withFields(task, { depth: this.depth }) : task;
  }

  runToEnd(): void {
    while (this.agenda.length > 0) this.runNextTask();
  }

  get position(): Position<G> {
    const { agenda, succeeded } = this;
    return { board: this.table.board, agenda, facesUsed: this.dice.facesUsed, asked: this.answers.asked, succeeded };
  }

  /** Where the action stands, with its steps, for `backTo`. */
  mark(): Position<G> & { steps: number } {
    return Object.assign(this.position, { steps: this.steps.length });
  }

  /** Undoes all since the mark. No die may have been rolled. */
  backTo({ board, agenda, asked, steps }: ReturnType<Play<G>['mark']>): void {
    [this.table.board, this.agenda, this.answers.asked, this.steps.length] = [board, agenda, asked, steps];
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
