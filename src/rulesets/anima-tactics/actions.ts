import { validateWaypoints } from '../../engine/movement.ts';
import type { ActionRules } from '../../engine/ruleset.ts';
import { forbidden } from './abilities/moments.ts';
import { candidates } from './candidates.ts';
import type { AnimaTactics, Placed, Plan, Play } from './game.ts';
import { planAttack } from './rules/attack.ts';
import { planCharge } from './rules/charge.ts';
import { planEscape } from './rules/escape.ts';
import { gaitOf, planMove } from './rules/moves.ts';
import { COVER_IGNORED_WITHIN } from './rules/ranged.ts';
import { planSeek } from './rules/seek.ts';
import type { Action, ActionOf } from './schemas/actions.ts';
import type { Special } from './schemas/specials.ts';
import { say } from './sentences/say.ts';
import { type CardAction, fits, KINDS_FOR } from './specials/kinds.ts';
import { findSpecial, invoke, specialViolations } from './specials/specials.ts';
import { planUse } from './specials/use.ts';

function planBasic(play: Play, action: CardAction, actor: Placed, special?: Special): Plan {
  switch (action.type) {
    case 'attack':
      return planAttack(play, action, actor, special);
    case 'charge':
      return planCharge(play, action, actor, special);
    case 'escape':
      return planEscape(play, actor, special);
    case 'seek':
      return planSeek(play, actor, special);
    case 'use':
      return planUse(play, action, actor, special);
  }
}

/** A special is its basic action with changes. One of the wrong kind changes nothing, and is refused. */
function planWithSpecial(play: Play, action: CardAction, actor: Placed): Plan {
  const special = findSpecial(actor, action.special, '/action/special');
  if (!special) return planBasic(play, action, actor);
  play.involve(actor.id, special.id);
  const plan = planBasic(play, action, actor, fits(special, action.type) ? special : undefined);
  return {
    ap: plan.ap,
    violations: [...specialViolations(actor, special, KINDS_FOR[action.type]), ...plan.violations],
    headline: action.type === 'use' ? plan.headline : say.withSpecial(plan.headline, special),
    perform() {
      invoke(play, actor, special);
      plan.perform?.();
    },
  };
}

const isMove = (action: Action): action is ActionOf<'walk' | 'run'> => action.type === 'walk' || action.type === 'run';

export const actions: ActionRules<AnimaTactics> = {
  plan(play, action, actor) {
    const plan = isMove(action) ? planMove(play, action, actor) : planWithSpecial(play, action as CardAction, actor);
    return { ...plan, violations: [...forbidden(actor, 'action'), ...plan.violations] };
  },
  validate(table, action) {
    if (isMove(action)) validateWaypoints(action);
    if ('special' in action) findSpecial(table.model(action.actor), action.special, '/action/special');
  },
  candidates,
  moves: (actor) => (['walk', 'run'] as const).map((type) => ({ type, gait: gaitOf(actor, type) })),
  coverControlRange: () => COVER_IGNORED_WITHIN,
};
