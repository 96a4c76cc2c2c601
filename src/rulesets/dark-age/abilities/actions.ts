/** An ability's action: by itself, or played as an attack, a charge or a move. */
import { lacking, misplayed, planOwnUse, useNamed } from '../../../engine/abilities/running/playing.ts';
import { say as abilities } from '../../../engine/abilities/sentences.ts';
import type { Boosts, DarkAge, Placed, Plan, Play } from '../game.ts';
import type { ActionOf } from '../schemas/actions.ts';
import { say as sayOfModels } from '../sentences.ts';

export function planUse(play: Play, { ability, target, extra }: ActionOf<'use'>, actor: Placed): Plan {
  const use = useNamed(play, actor, ability);
  if (!use) return { ap: 0, violations: [lacking(actor, ability)], headline: sayOfModels.model(actor) };
  const plan = planOwnUse(play, use, actor, { action: 'use', target, extra });
  return { ...plan, violations: [...misplayed<DarkAge>(use, ['use']), ...plan.violations] };
}

/** What an ability must be played as, to stand in for each action. A charge is a move too. */
export const PLAYED_AS = { attack: ['attack'], charge: ['charge', 'move'], move: ['move'] };

type Playable = ActionOf<keyof typeof PLAYED_AS>;

/** A basic action, by itself or with an ability's changes. The ability's AP stand for the basic 1; aiming and breaking away still add. */
export function planPlayable<A extends Playable>(
  play: Play,
  action: A,
  actor: Placed,
  planBasic: (play: Play, action: A, actor: Placed, boosts?: Boosts) => Plan,
): Plan {
  if (action.ability === undefined) return planBasic(play, action, actor);
  const use = useNamed(play, actor, action.ability);
  const faults = use ? misplayed<DarkAge>(use, PLAYED_AS[action.type]) : [lacking(actor, action.ability)];
  if (!use || faults.length > 0) {
    const plain = planBasic(play, action, actor);
    return { ...plain, violations: [...faults, ...plain.violations] };
  }
  const target = 'target' in action ? action.target : undefined;
  const special = play.abilities.planUse(use, actor, { action: action.type, target, extra: action.extra });
  const boosts = [special.boost];
  const planFor = (model: Placed) => planBasic(play, { weapon: use.ability.idleWeapon, ...action }, model, boosts);
  const plan = planFor(actor);
  return {
    ap: special.hasCost ? special.ap + plan.ap - 1 : plan.ap,
    violations: [...special.violations, ...plan.violations],
    headline: abilities.withAbility(plan.headline, special.title),
    boosts,
    perform() {
      special.invoke();
      // Its effects come first, and may have moved or removed anyone.
      const placed = play.table.placed(actor.id);
      const { violations: [fault] = [], perform } = placed ? planFor(placed) : {};
      if (fault) play.note(fault.rule, fault.phrase, actor);
      else perform?.();
    },
  };
}
