/** What the rules ask of abilities during one action. */

import { roundLength } from '../../../geometry/rounding.ts';
import type { Game, Model, Placed, RuleId, Word } from '../../game.ts';
import { statTerms } from '../../models/stats.ts';
import type { RollRequest } from '../../play/dice.ts';
import type { Play } from '../../play/play.ts';
import { type Modifier, type Outcome, sumOf, type Violation } from '../../play/record.ts';
import { apart, type Task } from '../../play/task.ts';
import { withFields } from '../../play/with-fields.ts';
import type { Phrase } from '../../sentences/phrase.ts';
import { say as common } from '../../sentences/say.ts';
import { amountPhrase } from '../explaining/explain.ts';
import type { Amount, Condition, Duration, Effect, Period, Role } from '../language/definition.ts';
import type { Term } from '../language/vocabulary.ts';
import { type Ability, CALLERS_OWN, cite, titleFor } from '../reading/ability.ts';
import { keyOf } from '../reading/clauses.ts';
import { say } from '../sentences.ts';
import { type Naming, type PlannedUse, planUse, type Use, usesOf } from './actions.ts';
import { gainCounters, reportsImmunity, roomFor } from './counters.ts';
import { effectTasks, nearestWhere, wouldAct } from './effects.ts';
import { amountOf, countOf, holds, modelIn } from './evaluate.ts';
import { expire, resetLimits } from './expiry.ts';
import { abilitiesIn } from './in-force.ts';
import type { Impending, Reading, Scene } from './scene.ts';
import { altered, barsTo, immunityOf, isShielded, waiverOf } from './standing.ts';
import { activatesFromReserve, triggerTasks, type Waiting, waitingFor } from './triggers.ts';

type Cited<G extends Game> = Ability & { rule: RuleId<G> };

/** A number that a clause reads is worked out in full. One that this reads in turn is as printed, so none can loop. */
const MOST_NESTED = 2;
const UNTOUCHED: Impending = Object.freeze({});

export class Interpreter<G extends Game = Game> {
  /** The moment that is open. */
  impending: Impending = UNTOUCHED;
  /** While grants and suppressions are worked out, conditions see only what models hold by themselves. */
  isSettling = false;
  /** How many triggers and actions have begun. */
  begun = 0;
  /** The interpreter names no game, so here the game's own types are let go. */
  readonly #play: Play;
  #nesting = 0;
  #introduced?: string;

  constructor(play: Play<G>) {
    this.#play = play as unknown as Play;
  }

  /** False only if nothing can come of a moment, which spares a rule the making of its scene. */
  listens(moment: Word<G, 'moment'>, { boosts }: Pick<Scene, 'boosts'>): boolean {
    return (boosts !== undefined && boosts.length > 0) || this.#play.table.abilities.survey.hears(moment);
  }

  /** The triggers that would come up at a moment, and the task of each. Nothing happens yet. */
  awaiting(moment: Word<G, 'moment'>, scene: Scene<G>) {
    return waitingFor(this.#play, moment, scene) as unknown as (Omit<Waiting, 'task'> & { task: Task<G> })[];
  }

  /** The triggers act once the running task is done. */
  happen(moment: Word<G, 'moment'>, scene: Scene<G>, isDue?: (waiting: Omit<Waiting, 'task'>) => boolean): void {
    if (this.listens(moment, scene)) this.#play.queue(triggerTasks(this.#play, moment, scene, isDue));
  }

  /** A moment of every living model, in board order. */
  happenToAll(moment: Word<G, 'moment'>): void {
    const { table } = this.#play;
    if (!table.abilities.survey.hears(moment)) return;
    for (const { id } of table.board.models.filter(({ state }) => !state.removed)) {
      this.#play.queue(triggerTasks(this.#play, moment, { subject: id }).map((task) => apart(id, task)));
    }
  }

  /** The triggers act at once, and all that they set off. */
  happenNow(moment: Word<G, 'moment'>, scene: Scene<G>): void {
    this.#play.runNow(triggerTasks(this.#play, moment, scene));
  }

  /** Something is about to happen. Returns what the triggers make of it. */
  impend(moment: Word<G, 'moment'>, scene: Scene<G>, occasion: () => Phrase): Impending {
    const play = this.#play;
    const tasks = this.listens(moment, scene)
      ? triggerTasks(play, moment, withFields(scene, { occasion: occasion() }))
      : [];
    if (tasks.length === 0) return UNTOUCHED;
    const [outer, impending] = [this.impending, { amount: scene.amount }];
    this.impending = impending;
    try {
      play.runNow(tasks);
    } finally {
      this.impending = outer;
    }
    return impending;
  }

  /** Rolls for the scene's subject. An ability may have the dice rolled again, once. */
  roll(request: RollRequest<RuleId<G>>, scene: Scene<G>, outcomeOf: (faces: number[]) => Outcome): number[] {
    const play = this.#play;
    const faces = play.roll(request);
    if (!play.table.abilities.survey.hears('rolls')) return faces;
    const { purpose, rule, die } = request;
    const [outcome, model] = [outcomeOf(faces), play.table.model(scene.subject)];
    const occasion = () => say.theRoll(model, faces, common.outcome(outcome));
    if (!this.impend('rolls', { ...scene, roll: purpose, outcome }, occasion).isRerolled) return faces;
    play.log({ type: 'roll', rule, phrase: say.rollsAgain(model, faces), purpose, model: model.id, die, faces });
    return play.roll(request);
  }

  /** A number's terms, with those of abilities. The first term is its base. */
  terms(number: string, scene: Scene<G>, terms: readonly Modifier<RuleId<G>>[]): Modifier<RuleId<G>>[] {
    return altered(this.#play, number, scene, terms) as Modifier<RuleId<G>>[];
  }

  /** A number that no roll lists term by term. It is never below 0. */
  value(number: Word<G, 'number'>, scene: Scene<G>, base: number): number {
    return Math.max(0, roundLength(base + sumOf(this.changes(number, scene, base))));
  }

  /** What abilities add to such a number, `set` included. */
  changes(number: Word<G, 'number'>, scene: Scene<G>, base: number): Modifier<RuleId<G>>[] {
    if (!scene.boosts && !this.#play.table.abilities.survey.mayHave(keyOf.number(number))) return [];
    const own = { rule: CALLERS_OWN, value: base, phrase: say.amount(base) };
    const [first = own, ...others] = altered(this.#play, number, scene, [own]);
    return [...(first === own ? [] : [{ ...first, value: first.value - base }]), ...others] as Modifier<RuleId<G>>[];
  }

  /** As `value`, with a step for each ability that changes it. A card's own fields need none. */
  loggedValue(number: Word<G, 'number'>, scene: Scene<G>, base: number): number {
    const play = this.#play;
    const changes = this.changes(number, scene, base);
    const value = Math.max(0, roundLength(base + sumOf(changes)));
    for (const { rule, ability, phrase: cause } of value === base ? [] : changes) {
      if (scene.boosts?.some((boost) => boost.ability.isCardField && boost.ability.rule === rule)) continue;
      const name = titleFor((play.ruleset.language.vocabulary.numbers[number] as Term).says);
      const phrase = say.numberIs(play.table.model(scene.subject), name, value, cause);
      play.logFinding({ type: 'note', rule, ...(ability && { ability }), phrase, model: scene.subject });
    }
    return value;
  }

  /** A model's stat with all its changes. */
  stat(model: Model, stat: string, scene: Scene<G> = { subject: model.id }): number {
    return Math.max(0, roundLength(sumOf(statTerms(this.#play, scene, stat, CALLERS_OWN))));
  }

  /** The ability that frees the scene's subject of a rule, if any does. */
  waiver(waiver: Word<G, 'waiver'>, scene: Scene<G>): Cited<G> | undefined {
    return waiverOf(this.#play, waiver, scene) as Cited<G> | undefined;
  }

  /** Whether a rule is waived, with a step if it is. Ask only where the rule would have counted. */
  waives(waiver: Word<G, 'waiver'>, scene: Scene<G>): boolean {
    const play = this.#play;
    const ability = waiverOf(play, waiver, scene);
    if (!ability) return false;
    const what = titleFor((play.ruleset.language.vocabulary.waivers[waiver] as Term).says);
    const phrase = say.waives(play.table.model(scene.subject), what, ability.title);
    play.logFinding({ type: 'note', ...cite(ability), phrase, model: scene.subject });
    return true;
  }

  /** Whether a model waives what an enemy's ability would do to one of its numbers. */
  isShielded({ id }: Model, number: string, reading: Reading<G>): boolean {
    return isShielded(this.#play, id, number, reading);
  }

  /** What forbids the scene's subject a deed. */
  bars(deed: Word<G, 'deed'>, scene: Scene<G>): Violation<RuleId<G>>[] {
    return barsTo(this.#play, deed, scene) as Violation<RuleId<G>>[];
  }

  immunity({ id }: Model, counter: string, by?: string): Cited<G> | undefined {
    return immunityOf(this.#play, id, counter, by) as Cited<G> | undefined;
  }

  /** A model's abilities and counters that are in force. */
  held(model: Model, scene: Scene<G> = { subject: model.id }): readonly Ability[] {
    return abilitiesIn(this.#play, scene)(model).filter(({ suppressedBy }) => !suppressedBy);
  }

  activatesFromReserve(model: Model): boolean {
    return activatesFromReserve(this.#play, model);
  }

  uses(model: Model): Use[] {
    return usesOf(this.#play, model);
  }

  planUse(use: Use, actor: Placed<G>, naming: Naming<G>) {
    return planUse(this.#play, use, actor, naming) as PlannedUse & { violations: Violation<RuleId<G>>[] };
  }

  /** The tasks that apply effects. */
  effects(reading: Reading<G>, effects: readonly Effect[] | undefined): Task<G>[] {
    return effectTasks(reading, effects) as unknown as Task<G>[];
  }

  /** Whether any of the effects could change something. */
  wouldAct(reading: Reading<G>, effects: readonly Effect[]): boolean {
    return wouldAct(this.#play, reading, effects);
  }

  gain(model: Model, counter: string): void {
    gainCounters(this.#play, model, counter);
  }

  /** How many of so many counters the model would gain. */
  gainable(model: Model, counter: string, wanted: number): number {
    return this.immunity(model, counter) ? 0 : Math.max(0, Math.min(wanted, roomFor(this.#play, model, counter)));
  }

  /** Whether the model is immune to a counter, with a step if it is. */
  reportsImmunity(model: Model, counter: string): boolean {
    return reportsImmunity(this.#play, model, counter);
  }

  /** Whether a condition in a clause holds. */
  holds(reading: Reading<G>, condition: Condition | undefined): boolean {
    return holds(this.#play, reading, condition);
  }

  /** An amount in a clause. */
  amount(reading: Reading<G>, amount: Amount): number {
    return amountOf(this.#play, reading, amount);
  }

  /** The same as a count: rounded down, and never below 0. */
  count(reading: Reading<G>, amount: Amount): number {
    return countOf(this.#play, reading, amount);
  }

  /** The same as a term of a roll, with its reason. */
  term(reading: Reading<G>, amount: Amount): Modifier<RuleId<G>> {
    const { ability } = reading;
    const value = Math.trunc(amountOf(this.#play, reading, amount));
    const isPlain = typeof amount === 'number' || value === 0;
    return { ...cite<G>(ability), value, phrase: isPlain ? ability.title : amountPhrase(this.#play, ability, amount) };
  }

  /** The models that fit a condition, from the bearer outward. */
  nearestWhere(reading: Reading<G>, condition: Condition): G['model'][] {
    return nearestWhere(this.#play, reading, condition);
  }

  /** The model in a role, if the scene has one. */
  modelIn(reading: Reading<G>, role: Role): G['model'] | undefined {
    return modelIn(this.#play, reading, role);
  }

  /** Ends a model's counters and grants that last so long. */
  expire(id: string, lasts: Duration): void {
    expire(this.#play, this.#play.table.model(id), lasts);
  }

  /** Makes what is limited to a period usable again, for every living model. */
  resetLimits(period: Period): void {
    for (const model of this.#play.table.board.models) if (!model.state.removed) resetLimits(this.#play, model, period);
  }

  /** Ends what lasts for an action, and makes what is limited to one usable again. */
  closeAction(): void {
    const { table } = this.#play;
    if (!table.abilities.survey.mayHave('lasts:action')) return;
    for (const { id } of table.board.models) this.expire(id, 'action');
    this.resetLimits('action');
  }

  /** For the interpreter's own parts. */
  nested<T>(work: () => T[]): T[] {
    if (this.#nesting >= MOST_NESTED) return [];
    this.#nesting++;
    try {
      return work();
    } finally {
      this.#nesting--;
    }
  }

  settling<T>(work: () => T): T {
    const before = this.isSettling;
    this.isSettling = true;
    try {
      return work();
    } finally {
      this.isSettling = before;
    }
  }

  /** A trigger or an action starts to act. */
  begins({ self, ability }: Reading<G>, { isIntroduced = false } = {}): void {
    this.begun++;
    this.#introduced = isIntroduced ? `${self}\n${ability.id}` : undefined;
  }

  /** Does an ability's work. If that makes steps which do not name the ability, one that does goes before them. */
  citing({ self, ability }: Reading<G>, work: () => void): void {
    const { steps, table } = this.#play;
    const [first, key] = [steps.length, `${self}\n${ability.id}`];
    const wasIntroduced = this.#introduced === key;
    try {
      work();
    } finally {
      const step = steps[first];
      for (const each of steps.slice(first))
        if (each.rule === CALLERS_OWN && ability.rule === CALLERS_OWN) each.ability ??= ability.id;
      const isNamed = ability.rule !== CALLERS_OWN && (step?.rule === ability.rule || step?.counter === ability.id);
      if (step && !wasIntroduced && !isNamed && !ability.isCardField) {
        const { title, giver = self } = ability;
        const isAnothers = giver !== self && table.has(giver);
        steps.splice(first, 0, {
          type: 'note',
          ...cite(ability),
          phrase: isAnothers
            ? say.actsOn(title, table.model(giver), table.model(self))
            : say.acts(title, table.model(self)),
          model: self,
        });
      }
      if (step) this.#introduced = key;
    }
  }
}
