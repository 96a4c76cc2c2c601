import { isReactive, performIfLegal } from '../abilities/running/playing.ts';
import { barredBy } from '../abilities/running/standing.ts';
import { say as abilities } from '../abilities/sentences.ts';
import { type Declarations, type EffectAction, logDeclarations, planEffect } from '../attacking/declared.ts';
import { absenceViolations } from '../attacking/targeting.ts';
import type { Action, Game, Placed } from '../game.ts';
import { type EndDeploymentAction, planEndDeployment } from '../match/deployment/end-deployment.ts';
import { planStartDeployment } from '../match/deployment/order.ts';
import { type PlaceAction, planPlace } from '../match/deployment/place.ts';
import { apViolations, spendAp } from '../models/action-points.ts';
import { withDetour } from '../movement/detour.ts';
import type { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import { closing, task } from '../play/task.ts';
import type { Plan } from '../rules.ts';
import { say } from '../sentences/say.ts';
import { beginActivation, planActivate, planEndActivation } from '../turns/activation.ts';
import { aftermath, SETTLE } from '../turns/aftermath.ts';
import { planStartRound } from '../turns/initiative.ts';
import { isActive, isLinked, roundViolations, turnViolations } from '../turns/turn-order.ts';

const isPlace = (action: Action): action is Action & PlaceAction => action.type === 'place';
const endsDeployment = (action: Action): action is Action & EndDeploymentAction => action.type === 'end-deployment';
const isEffect = (action: Action): action is Action & EffectAction => action.type === 'effect';

const refused = <G extends Game>(violations: Plan<G>['violations']): Plan<G> => ({
  ap: 0,
  violations,
  headline: say.anAction(),
});

/** Two weapons or two rolls can meet the same fault; it is listed once. */
function distinct<V extends Violation>(violations: V[]): V[] {
  if (violations.length < 2) return violations;
  return [
    ...new Map(violations.map((violation) => [barredBy(violation) ?? JSON.stringify(violation), violation])).values(),
  ];
}

function sceneOf<G extends Game>({ action }: Play<G>, actor: string, { boosts }: Plan<G>) {
  return { subject: actor, target: action.target, action: action.type, boosts };
}

/** An action of the game's own, as abilities allow it. Its cost is still the usual one. */
function planGameAction<G extends Game>(play: Play<G>, id: string): Plan<G> {
  const actor = play.table.placed(id);
  if (!actor) return refused(absenceViolations(play.table.model(id)));
  const plan = play.ruleset.actions.plan(play, play.action, actor);
  const bars = play.abilities.bars('action', sceneOf(play, id, plan));
  return { ...plan, violations: [...bars, ...withDetour(play, actor, plan)] };
}

function endAction<G extends Game>(play: Play<G>, scene: ReturnType<typeof sceneOf<G>>): void {
  play.abilities.happen('action-end', scene);
}

function planWithCost<G extends Game>(play: Play<G>, actor: Placed<G>): Plan<G> {
  const { abilities: interpreter, table } = play;
  const plan = planGameAction(play, actor.id);
  const scene = sceneOf(play, actor.id, plan);
  const ap = interpreter.value('apCost', scene, plan.ap);
  return {
    ...plan,
    ap,
    violations: [...plan.violations, ...apViolations(actor, ap)],
    perform() {
      const { begun } = interpreter;
      logDeclarations(play, play.action as Declarations);
      interpreter.loggedValue('apCost', scene, plan.ap);
      spendAp(play, scene, ap);
      if (interpreter.impend('declares', scene, () => abilities.theAction(plan.headline)).isCancelled) return;
      play.ruleset.actions.declared?.(play, actor, plan.headline);
      if (table.abilities.survey.hears('action-end')) play.defer(task(endAction<G>, scene));
      performIfLegal(play, interpreter.begun === begun ? plan : planGameAction(play, actor.id));
    },
  };
}

/** An action in the actor's activation, which has begun. */
function planInActivation<G extends Game>(play: Play<G>, waiting: Placed<G>): Plan<G> {
  const actor = play.table.placed(waiting.id) ?? waiting;
  if (play.action.type === 'activate') return planActivate(actor);
  return play.action.type === 'end-activation' ? planEndActivation(play, actor) : planWithCost(play, actor);
}

function performOnceBegun<G extends Game>(play: Play<G>, id: string): void {
  const actor = play.table.placed(id);
  if (actor) performIfLegal(play, planInActivation(play, actor));
}

/**
 * A model's first action begins its activation. If that takes a die or a choice, the action is judged on what is
 * known without them, and again when they have had their effect.
 */
function planOwnAction<G extends Game>(play: Play<G>, actor: Placed<G>): Plan<G> {
  const outOfTurn = turnViolations(play, actor);
  const start = play.mark();
  const isSettled =
    outOfTurn.length > 0 || (play.withoutInput(() => beginActivation(play, actor)) && play.table.placed(actor.id));
  if (!play.table.placed(actor.id)) play.backTo(start);
  const plan = planInActivation(play, actor);
  const violations = distinct([...outOfTurn, ...plan.violations]);
  if (isSettled) return { ...plan, violations };
  play.backTo(start);
  return {
    ...plan,
    violations,
    awaitsActivation: true,
    perform() {
      beginActivation(play, actor);
      play.queue([task(performOnceBegun<G>, actor.id)]);
    },
  };
}

/** An action outside its actor's activation, which it neither begins nor ends. */
function planReaction<G extends Game>(play: Play<G>, actor: Placed<G>): Plan<G> {
  const plan = planWithCost(play, actor);
  const bars = play.abilities.bars('reaction', sceneOf(play, actor.id, plan));
  return { ...plan, violations: distinct([...roundViolations(play.table), ...bars, ...plan.violations]) };
}

/** A model in reserve can only begin its activation, and only if an ability waits for that. */
function planFromReserve<G extends Game>(play: Play<G>, model: G['model']): Plan<G> {
  if (play.action.type !== 'activate' || !play.abilities.activatesFromReserve(model))
    return refused(absenceViolations(model));
  const perform = () =>
    play.table.board.turn
      ? beginActivation(play, model)
      : play.abilities.happenNow('activation-start', { subject: model.id });
  return { ...planActivate(model), violations: turnViolations(play, model), perform };
}

function planAction<G extends Game>(play: Play<G>): Plan<G> {
  const { table } = play;
  const action: Action = play.action;
  if (table.board.result) return refused([{ rule: 'victory', phrase: say.gameIsOver() }]);
  if (action.type === SETTLE.type) return { ap: 0, violations: [], headline: say.playResumes() };
  if (isPlace(action)) return planPlace(play, action);
  if (action.type === 'start-deployment') return planStartDeployment(play);
  if (endsDeployment(action)) return planEndDeployment(play, action);
  if (isEffect(action)) return planEffect(play, action);
  if (action.actor === undefined) return planStartRound(play);
  const actor = table.placed(action.actor);
  if (!actor) return planFromReserve(play, table.model(action.actor));
  const reacts = !isActive(play, actor) && isReactive(play, play.action, actor);
  return reacts ? planReaction(play, actor) : planOwnAction(play, actor);
}

/** Settles legality, before any die. A legal action is left on the play's agenda, ready to run. */
export function judge<G extends Game>(play: Play<G>): Plan<G> {
  for (const id of [play.action.actor, play.action.target]) if (id !== undefined) play.involve(id);
  play.agenda = [closing(task(aftermath<G>, isLinked(play)))];
  const plan = planAction(play);
  play.agenda = plan.violations.length === 0 ? [task(() => plan.perform?.(), undefined), ...play.agenda] : [];
  return plan;
}
