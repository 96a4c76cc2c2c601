import { lacking, misplayed, useNamed, validateUse } from '../../engine/abilities/running/playing.ts';
import { say as abilities } from '../../engine/abilities/sentences.ts';
import { validateWaypoints } from '../../engine/movement/movement.ts';
import type { ActionRules } from '../../engine/rules.ts';
import { invalidField } from '../../input/input-error.ts';
import { planAttack } from './attacks/attack.ts';
import { type CardAction, candidates, PLAYED_AS, typeFor } from './candidates.ts';
import type { AnimaTactics, Placed, Plan, Play } from './game.ts';
import { planSeek } from './hiding/seek.ts';
import { planCharge } from './melee/charge.ts';
import { planEscape } from './melee/escape.ts';
import { gaitFor, planMove } from './movement/moves.ts';
import type { Action, ActionOf } from './schemas/actions.ts';
import { COVER_IGNORED_WITHIN } from './shooting/cover.ts';
import { cardFields } from './specials/compile.ts';
import { type FromSpecial, invoke } from './specials/invoke.ts';
import { say } from './specials/sentences.ts';
import { planUse } from './specials/use.ts';

function planBasic(play: Play, action: CardAction, actor: Placed, changes: FromSpecial = {}): Plan {
  switch (action.type) {
    case 'attack':
      return planAttack(play, action, actor, changes);
    case 'charge':
      return planCharge(play, action, actor, changes);
    case 'escape':
      return planEscape(play, actor, changes);
    case 'seek':
      return planSeek(play, actor, changes);
    case 'use':
      return { ap: 0, violations: [], headline: say.usesSpecial(actor, { id: action.special }, []) };
  }
}

/** A special is its basic action with changes. One of the wrong kind changes nothing, and is refused. */
function planWithSpecial(play: Play, action: CardAction, actor: Placed): Plan {
  if (action.special === undefined) return planBasic(play, action, actor);
  const use = useNamed(play, actor, action.special);
  if (use) play.involve(actor.id, use.id);
  const faults = use ? misplayed<AnimaTactics>(use, PLAYED_AS[action.type], typeFor) : [lacking(actor, action.special)];
  if (!use || faults.length > 0) {
    const plain = planBasic(play, action, actor);
    return { ...plain, violations: [...faults, ...plain.violations] };
  }
  if (action.type === 'use') return planUse(play, action, actor, use);

  const special = play.abilities.planUse(use, actor, {
    action: action.type,
    target: 'target' in action ? action.target : undefined,
    extra: action.extra,
  });
  const boosts = [special.boost];
  const plan = planBasic(play, action, actor, {
    ap: special.hasCost ? special.ap : undefined,
    playedAs: use.clause.as,
    boosts,
  });
  return {
    ap: plan.ap,
    violations: [...special.violations, ...plan.violations],
    headline: special.withExtra(abilities.withAbility(plan.headline, special.title)),
    boosts,
    perform() {
      invoke(play, actor, use, special);
      plan.perform?.();
    },
  };
}

const isMove = (action: Action): action is ActionOf<'walk' | 'run'> => action.type === 'walk' || action.type === 'run';

export const actions: ActionRules<AnimaTactics> = {
  plan: (play, action, actor) =>
    isMove(action) ? planMove(play, action, actor) : planWithSpecial(play, action as CardAction, actor),
  validate(table, action) {
    if (isMove(action)) validateWaypoints(action);
    const special = 'special' in action ? action.special : undefined;
    if ('special' in action && special !== undefined)
      validateUse(table, { cardFields }, table.model(action.actor), special, '/action/special');
    if ('extra' in action && action.extra && special === undefined)
      throw invalidField('invalid-request', '/action/extra', 'needs "special" beside it');
  },
  candidates,
  moves: (play, actor) => (['walk', 'run'] as const).map((type) => ({ type, gait: gaitFor(play, actor, type) })),
  coverControlRange: () => COVER_IGNORED_WITHIN,
};
