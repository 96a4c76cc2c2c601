/** A trigger, from its moment to its effects. */

import type { Model } from '../../game.ts';
import { apViolations, spendAp } from '../../models/action-points.ts';
import { counterOf, keepCounter } from '../../models/counters.ts';
import { isFirstIn } from '../../play/first-in.ts';
import type { Play } from '../../play/play.ts';
import type { ChoiceOption } from '../../play/record.ts';
import { type Task, task } from '../../play/task.ts';
import { withFields } from '../../play/with-fields.ts';
import { COST } from '../../play/work.ts';
import { LIMITS } from '../../schemas/limits.ts';
import { placeOf } from '../../table/table.ts';
import type { Trigger } from '../language/definition.ts';
import type { Moment } from '../language/vocabulary.ts';
import { actingBy, cite, usedBy } from '../reading/ability.ts';
import { keyOf } from '../reading/clauses.ts';
import { say } from '../sentences.ts';
import { costViolations, mostExtra, pay, priceOf, tallyPrefix } from './costs.ts';
import { effectTasks, nearestWhere, wouldAct } from './effects.ts';
import { holds } from './evaluate.ts';
import { type Found, triggersAbout } from './in-force.ts';
import { inRole, isReplaced, type Reading, type Scene, seenBy } from './scene.ts';

type Due = Found<Trigger> & { moment: string };

const momentOf = (play: Play, name: string) => play.ruleset.language.vocabulary.moments[name] as Moment;

/** What came earlier in the same moment may have overtaken it. */
function isStillDue(play: Play, { clause, reading, moment }: Due): boolean {
  const { table } = play;
  const { ability, self, subject, occasion } = reading;
  const { reachesTheFallen, needsOther } = momentOf(play, moment);
  const bearer = table.model(self);
  const place = reachesTheFallen && self === subject && bearer.state.removed ? 'table' : placeOf(bearer);
  if (!(clause.from ?? ['table']).includes(place) && !clause.from?.includes(placeOf(bearer))) return false;
  if (ability.isCounter && counterOf(bearer, ability.id) === 0) return false;
  if (ability.piece !== undefined && !table.pieces.some(({ id }) => id === ability.piece)) return false;
  if (occasion && isReplaced(play.abilities.impending)) return false;
  const other = needsOther ? inRole(reading, 'other') : undefined;
  return other === undefined || !table.model(other).state.removed;
}

const reactionOf = ({ self, ability }: Reading): Scene => ({
  subject: self,
  action: 'reaction',
  boosts: usedBy(self, ability),
});

const isMet = (play: Play, reading: Reading, clause: Trigger) =>
  holds(play, reading, clause.for) && holds(play, reading, clause.if);

/** The moments of a loss that is already known to be fatal are beyond an attacker's waiver. */
const LAST_STANDS = ['would-fall', 'would-die', 'would-be-removed'];

/** Whether it would cancel or lessen an attack whose maker waives such defenses. */
function isOverborne(play: Play, { clause, reading, moment }: Due): boolean {
  const { attacker, target, subject, self } = reading;
  if (attacker === undefined || attacker === self || subject !== target || LAST_STANDS.includes(moment)) return false;
  const scene = seenBy(reading, attacker);
  if (!play.abilities.waiver('defenses', scene)) return false;
  return /"type":"(cancel|reduce)"/.test(JSON.stringify(clause.do)) && play.abilities.waives('defenses', scene);
}

function apOf(play: Play, reading: Reading, clause: Trigger): number {
  const { ap } = priceOf(play, reading, clause);
  return ap > 0 ? play.abilities.value('apCost', reactionOf(reading), ap) : 0;
}

const paying = (reading: Reading, extra: number): Reading => ({ ...reading, ability: { ...reading.ability, extra } });

function canPay(play: Play, reading: Reading, clause: Trigger): boolean {
  if (!clause.cost && !clause.limit) return true;
  const bearer = play.table.model(reading.self);
  const bars =
    clause.cost?.ap === undefined
      ? []
      : ['reaction', 'use'].flatMap((deed) => play.abilities.bars(deed, reactionOf(reading)));
  const faults = [
    ...bars,
    ...apViolations(bearer, apOf(play, reading, clause)),
    ...costViolations(play, reading, clause),
  ];
  return faults.length === 0;
}

/** The amounts of a variable cost that can be paid. With nothing else to pay, 0 would be no use at all. */
function extrasOf(play: Play, reading: Reading, clause: Trigger): number[] {
  const least = Object.keys(clause.cost ?? {}).length === 1 ? 1 : 0;
  const amounts = Array.from({ length: mostExtra(play, reading, clause) + 1 }, (_, extra) => extra).slice(least);
  return amounts.filter((extra) => canPay(play, paying(reading, extra), clause));
}

/** Asks whether to use it, and on whom. Unless it says otherwise, it declines by default only if it has a cost or a limit. */
function decide(play: Play, { clause, reading }: Due): Reading | undefined {
  const { ability, occasion, self } = reading;
  const isOptional = clause.optional || clause.cost !== undefined;
  if (!isOptional && !clause.pick) return reading;
  const ap = apOf(play, reading, clause) || undefined;
  const withPick = (model: Model) => ({
    id: model.id,
    phrase: say.model(model),
    ap,
    reading: { ...reading, picked: model.id },
  });
  const ways = clause.pick
    ? nearestWhere(play, reading, clause.pick).map(withPick)
    : [{ id: 'use', phrase: say.useIt(), ap, reading }];
  const [first, ...others] = ways.filter((way) => wouldAct(play, way.reading, clause.do));
  if (!first) return undefined;
  type Way = ChoiceOption & { reading?: Reading };
  const decline: Way = { id: 'decline', phrase: clause.pick ? say.nobody() : say.decline() };
  const usual = clause.default ?? (clause.cost || clause.limit ? 'decline' : 'use');
  const bearer = play.table.model(self);
  const words = ability.args.filter((arg) => typeof arg === 'string');
  const title = words.length > 0 ? say.actionOf(ability.title, words.join(', ')) : ability.title;
  const question = clause.pick ? say.whomToPick(bearer, title) : say.whetherToUse(bearer, title);
  return play.choose<Way>({
    kind: clause.id ?? ability.id,
    rule: ability.rule,
    model: bearer,
    exact: clause.pick !== undefined,
    phrase: occasion ? say.onOccasion(question, occasion) : question,
    options:
      isOptional && usual === 'decline'
        ? [decline, first, ...others]
        : [first, ...others, ...(isOptional ? [decline] : [])],
  }).reading;
}

function chooseExtra(play: Play, reading: Reading, clause: Trigger, [least = 0, ...others]: number[]): Reading {
  const { ability, self } = reading;
  const optionOf = (extra: number) => ({ id: `${extra}`, phrase: say.amount(extra), extra });
  const bearer = play.table.model(self);
  const { extra } = play.choose({
    kind: `${clause.id ?? ability.id}-extra`,
    rule: ability.rule,
    model: bearer,
    phrase: say.howMuchExtra(bearer, ability.title),
    options: [optionOf(least), ...others.map(optionOf)],
  });
  return paying(reading, extra);
}

function fire(play: Play, due: Due): void {
  const { clause, reading } = due;
  const { ability } = reading;
  play.reads?.models.add(reading.self);
  if (!isStillDue(play, due) || !isMet(play, reading, clause)) return;
  const bearer = play.table.model(reading.self);
  if (ability.suppressedBy) {
    const phrase = say.isSuppressed(bearer, ability.title, ability.suppressedBy.title);
    if (!ability.isCounter) play.log({ type: 'note', ...cite(ability.suppressedBy), phrase, model: bearer.id });
    return;
  }
  if (isOverborne(play, due)) return;
  const extras = clause.cost?.extra && extrasOf(play, reading, clause);
  if (extras ? extras.length === 0 : !canPay(play, reading, clause)) return;
  if (play.depth >= LIMITS.triggerDepth) {
    play.note('abilities', say.tooDeep(ability.title, LIMITS.triggerDepth), bearer);
    return;
  }
  const decided = decide(play, extras ? { ...due, reading: paying(reading, extras[0] ?? 0) } : due);
  if (!decided) return;

  const chosen = extras ? chooseExtra(play, decided, clause, extras) : decided;
  const paid = { ...chosen, ability: actingBy(chosen.ability, clause) };
  play.depth++;
  play.abilities.begins(paid);
  if (clause.cost || clause.limit) {
    play.abilities.citing(paid, () => {
      spendAp(play, reactionOf(paid), apOf(play, paid, clause));
      pay(play, paid, clause);
    });
  }
  if (clause.cost) play.abilities.happen('uses', reactionOf(paid));
  play.queue(effectTasks(paid, clause.do));
}

export const historyCounter = (moment: string): string => `${tallyPrefix('round')}did:${moment}`;

/** A trigger that waits for a moment, and the task that fires it. */
export interface Waiting extends Found<Trigger> {
  task: Task;
}

/** Of a trigger that does not stack, only the first that could act comes up. */
function withoutRivals(play: Play, found: Found<Trigger>[], moment: string): Found<Trigger>[] {
  const taken = new Set<string>();
  return found.filter(({ clause, reading }) => {
    if (clause.stacks !== false) return true;
    const { id, clauses, suppressedBy } = reading.ability;
    const isDue = !suppressedBy && isStillDue(play, { clause, reading, moment }) && isMet(play, reading, clause);
    return isDue && isFirstIn(taken, `${id} ${clauses.list.indexOf(clause)}`);
  });
}

export function waitingFor(play: Play, moment: string, scene: Scene): Waiting[] {
  const found = triggersAbout(play, keyOf.moment(moment), scene);
  if (found.length === 0) return [];
  const byAttacker =
    momentOf(play, moment).byAttacker || (scene.roll !== undefined && scene.attacker === scene.subject);
  play.table.work.spend(found.length * 2 * COST.clause);
  return withoutRivals(play, found, moment)
    .filter(({ clause, reading }) => !byAttacker || clause.for || reading.ability.idleWeapon === undefined)
    .map((each) => withFields(each, { task: task(fire, { ...each, moment }) }));
}

/** Whether a model in reserve still has its activation: one of its triggers waits there for that to begin. */
export const activatesFromReserve = (play: Play, model: Model): boolean =>
  placeOf(model) === 'reserve' &&
  waitingFor(play, 'activation-start', { subject: model.id }).some(
    ({ clause, reading }) => !clause.for && clause.from?.includes('reserve') && holds(play, reading, clause.if),
  );

/** The moment comes. It is remembered only if some clause asks for it. */
export function triggerTasks(play: Play, moment: string, scene: Scene, isDue = (_: Waiting) => true): Task[] {
  if (play.table.abilities.survey.remembers(moment)) keepCounter(play.table, scene.subject, historyCounter(moment), 1);
  return waitingFor(play, moment, scene)
    .filter(isDue)
    .map((each) => each.task);
}
