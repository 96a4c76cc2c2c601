import { effectTasks } from '../../../engine/effects.ts';
import { nameOf } from '../../../engine/phrase.ts';
import { distanceTo } from '../../../engine/table/measuring.ts';
import { absenceViolations } from '../../../engine/targeting.ts';
import type { DarkAge, Modifier, Placed, Plan, Play, Violation } from '../game.ts';
import type { ActionOf } from '../schemas/actions.ts';
import type { Power } from '../schemas/model.ts';
import { say } from '../sentences/say.ts';
import { printed } from './stats.ts';
import { rollTest } from './test.ts';

const rule = 'augmentation';
const FOCUS = 2;

function reachViolations(actor: Placed, target: Placed, power: Power): Violation[] {
  const { rn = 0 } = power;
  const distance = distanceTo(actor, target);
  if (target.id === actor.id) return [];
  if (rn === 0) return [{ rule, phrase: say.ownUserOnly(power) }];
  return distance > rn
    ? [{ rule, phrase: say.outOfRange(target, distance, power, rn), measured: distance, limit: rn }]
    : [];
}

/** Roll at or under the power's TN to apply its effects. Focus adds 2 for 1 more AP. */
export function planAugment(play: Play, action: ActionOf<'augment'>, actor: Placed): Plan {
  // Validation has vouched for the id.
  const power = actor.powers?.find(({ id }) => id === action.power) as Power;
  const named = play.table.model(action.target ?? actor.id);
  const target = play.table.placed(named.id);
  return {
    ap: action.focus ? 2 : 1,
    violations: target ? reachViolations(actor, target, power) : absenceViolations(named),
    headline: say.augments(actor, power, named, action.focus === true),
    perform() {
      const focus: Modifier[] = action.focus ? [{ rule, value: FOCUS, phrase: say.focusing() }] : [];
      const modifiers = [printed(rule, 'tn', power.tn, power), ...focus];
      const outcome = rollTest(play, {
        purpose: 'augment',
        rule,
        model: actor,
        aim: say.toUse(power),
        modifiers,
        mal: power.mal,
      });
      play.attempt(actor, outcome);
      if (outcome === 'pass') play.queue(effectTasks<DarkAge>(named.id, power.effects, nameOf(power)));
      // A mishap is an effect of its own: it does not end what the power gave before.
      if (outcome === 'malfunction')
        play.queue(effectTasks<DarkAge>(actor.id, power.onMalfunction, `${nameOf(power)} (MAL)`));
    },
  };
}
