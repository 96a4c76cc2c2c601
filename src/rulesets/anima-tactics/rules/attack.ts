import { type LineOfFire, logRange, rangeOf } from '../../../engine/line-of-fire.ts';
import { enemyViolations } from '../../../engine/targeting.ts';
import type { AnimaTactics, Placed, Plan, Play, Violation } from '../game.ts';
import type { ActionOf } from '../schemas/actions.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { hiddenViolations } from './hidden.ts';
import { shotViolations } from './ranged.ts';
import { statValue } from './stats.ts';
import { beginAttacks } from './strike.ts';

const ATTACK_AP = 2;

/** An attack or a charge needs an enemy in plain view. The rest is judged when there is a model to measure to. */
export function planAgainst(
  play: Play,
  attacker: Placed,
  targetId: string,
  basics: Pick<Plan, 'ap' | 'headline'>,
  planRest: (target: Placed) => Pick<Plan, 'violations' | 'perform'>,
): Plan {
  const violations = enemyViolations(attacker, play.table.model(targetId));
  const target = play.table.placed(targetId);
  if (!target || target.id === attacker.id) return { ...basics, violations };
  const rest = planRest(target);
  return { ...basics, ...rest, violations: [...violations, ...hiddenViolations(attacker, target), ...rest.violations] };
}

/** The target must be in contact or within range. A melee special has only the range that it states itself. */
function reachViolations(play: Play, line: LineOfFire<AnimaTactics>, special?: Special): Violation[] {
  const { attacker, mark } = line;
  const measured = rangeOf(line);
  const limit = statValue(attacker, 'range', play, special?.range);
  if (measured > limit)
    return [{ rule: 'attack', phrase: say.outOfReach(attacker, mark, measured, limit), measured, limit }];
  const needsContact = special?.kind === 'attack' && special.range === undefined;
  return needsContact && measured > 0 ? [{ rule: 'specials', phrase: say.meleeOnly(special), measured, limit: 0 }] : [];
}

export function planAttack(play: Play, action: ActionOf<'attack'>, attacker: Placed, special?: Special): Plan {
  const basics = { ap: special?.ap ?? ATTACK_AP, headline: say.attacks(attacker, play.table.model(action.target)) };
  return planAgainst(play, attacker, action.target, basics, (target) => {
    const { measured } = action;
    const line = { attacker, mark: target, measured };
    const isShot = rangeOf(line) > 0 || special?.kind === 'ranged';
    return {
      violations: [...reachViolations(play, line, special), ...(isShot ? shotViolations(play, line) : [])],
      perform() {
        logRange(play, line);
        beginAttacks(play, attacker, target, { manner: isShot ? 'shot' : 'melee', special, measured });
      },
    };
  });
}
