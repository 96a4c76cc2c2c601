import { apViolations, spendAp } from './action-points.ts';
import { type Declarations, logDeclarations } from './declared.ts';
import { withDetour } from './detour.ts';
import { type EffectAction, planEffect } from './effects.ts';
import type { Action, Game, Placed } from './game.ts';
import type { Play } from './play/play.ts';
import { task } from './play/task.ts';
import type { Violation } from './record.ts';
import type { Plan } from './ruleset.ts';
import { say } from './sentences/say.ts';
import { absenceViolations } from './targeting.ts';
import { beginActivation, planEndActivation, turnViolations } from './turns/activation.ts';
import { aftermath, isLinked, SETTLE } from './turns/aftermath.ts';
import { type PlaceAction, planPlace } from './turns/deployment.ts';
import { planStartRound } from './turns/initiative.ts';

const isPlace = (action: Action): action is Action & PlaceAction => action.type === 'place';
const isEffect = <G extends Game>(action: Action): action is Action & EffectAction<G> => action.type === 'effect';

const refused = <G extends Game>(violations: Plan<G>['violations']): Plan<G> => ({
  ap: 0,
  violations,
  headline: say.anAction(),
});

/** Two weapons or two rolls can meet the same fault; it is listed once. */
function distinct<V extends Violation>(violations: V[]): V[] {
  if (violations.length < 2) return violations;
  return [...new Map(violations.map((violation) => [JSON.stringify(violation), violation])).values()];
}

/** An action that a model takes in its activation, and pays for. */
function planOwnAction<G extends Game>(play: Play<G>, waiting: Placed<G>): Plan<G> {
  const { action, table, ruleset } = play;
  const outOfTurn = turnViolations(play, waiting);
  if (outOfTurn.length === 0) beginActivation(play, waiting);
  const actor = table.placed(waiting.id) ?? waiting;
  const plan =
    action.type === 'end-activation' ? planEndActivation(play, actor) : ruleset.actions.plan(play, action, actor);
  return {
    ...plan,
    violations: distinct([...outOfTurn, ...withDetour(play, actor, plan.violations), ...apViolations(actor, plan.ap)]),
    perform() {
      logDeclarations(play, action as Declarations);
      spendAp(play, actor, plan.ap);
      plan.perform?.();
    },
  };
}

function planAction<G extends Game>(play: Play<G>): Plan<G> {
  const { table } = play;
  const action: Action = play.action;
  if (table.board.result) return refused([{ rule: 'victory', phrase: say.gameIsOver() }]);
  if (action.type === SETTLE.type) return { ap: 0, violations: [], headline: say.playResumes() };
  if (isPlace(action)) return planPlace(play, action);
  if (isEffect<G>(action)) return planEffect(play, action);
  if (action.actor === undefined) return planStartRound(play);
  const actor = table.placed(action.actor);
  return actor ? planOwnAction(play, actor) : refused(absenceViolations(table.model(action.actor)));
}

/** Settles legality, before any die. A legal action is left on the play's agenda, ready to run. */
export function judge<G extends Game>(play: Play<G>): Plan<G> {
  for (const id of [play.action.actor, play.action.target]) if (id !== undefined) play.involve(id);
  const wasLinked = isLinked(play);
  const plan = planAction(play);
  if (plan.violations.length === 0)
    play.agenda = [task(() => plan.perform?.(), undefined), task(aftermath<G>, wasLinked)];
  return plan;
}
