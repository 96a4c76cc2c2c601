import { cite } from '../../../engine/abilities/reading/ability.ts';
import { sceneOf } from '../../../engine/attacking/attacks.ts';
import { logRange, logWaivers, rangeOf, unseenViolations } from '../../../engine/attacking/line-of-fire.ts';
import { barsToAttack, enemyViolations } from '../../../engine/attacking/targeting.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { AnimaTactics, FromSpecial, Placed, Plan, Play, Violation } from '../game.ts';
import { hiddenViolations } from '../hiding/hidden.ts';
import { interceptShot } from '../reactions/interception.ts';
import type { ActionOf } from '../schemas/actions.ts';
import { shotViolations } from '../shooting/shot.ts';
import type { Attack } from './attack-roll.ts';
import { say } from './sentences.ts';
import { beginAttacks } from './sequence.ts';

const ATTACK_AP = 2;

/** An attack or a charge needs an enemy in plain view. The rest is judged when there is a model to measure to. */
export function planAgainst(
  play: Play,
  attacker: Placed,
  targetId: string,
  basics: Pick<Plan, 'ap' | 'headline'>,
  planRest: (target: Placed) => Pick<Plan, 'violations' | 'perform'>,
): Plan {
  const bars = barsToAttack(play, attacker, targetId);
  const violations = [...bars, ...enemyViolations(play, attacker, play.table.model(targetId))];
  const target = play.table.placed(targetId);
  if (!target || target.id === attacker.id) return { ...basics, violations };
  const rest = planRest(target);
  return withFields(basics, {
    ...rest,
    violations: [...violations, ...hiddenViolations(play, attacker, target), ...rest.violations],
  });
}

/** A melee special has only the range that it states itself. */
function contactViolations(
  { isRangedSpecial, boosts: [special] = [] }: Omit<Attack, 'manner'>,
  measured: number,
  limit: number,
): Violation[] {
  if (isRangedSpecial !== false || !special || special.ability.clauses.about('number:range') || measured <= limit)
    return [];
  return [{ ...cite<AnimaTactics>(special.ability), phrase: say.needsContact(special.ability.title), measured, limit }];
}

/** The target must be in contact or within range. Past the attacker's reach, the attack is a shot. */
export function planAttackOn(play: Play, style: Omit<Attack, 'manner'>, attacker: Placed, mark: Placed) {
  const { abilities } = play;
  const line = { attacker, mark, measured: style.measured };
  const measured = rangeOf(line);
  const sceneAs = (manner: Attack['manner']) =>
    sceneOf<AnimaTactics>({ attack: withFields(style, { manner }), target: mark.id });
  const reach = abilities.value('reach', sceneAs('melee'), 0);
  const isShot = measured > reach || style.isRangedSpecial === true;
  const attack: Attack = withFields(style, { manner: isShot ? 'shot' : 'melee' });
  const scene = sceneAs(attack.manner);
  const limit = Math.max(isShot && style.isRangedSpecial ? 0 : reach, abilities.stat(attacker, 'range', scene));
  const tooFar: Violation = {
    rule: 'attack',
    phrase: say.outOfReach(attacker, mark, measured, limit),
    measured,
    limit,
  };
  return {
    violations: [
      ...(measured > limit ? [tooFar] : contactViolations(style, measured, reach)),
      ...(isShot ? shotViolations(play, line, scene) : unseenViolations(play, line, scene)),
    ],
    perform() {
      logRange(play, line);
      logWaivers(play, line, scene, isShot);
      if (measured > 0)
        abilities.loggedValue(isShot ? 'range' : 'reach', scene, isShot ? (attacker.stats.range ?? 0) : 0);
      const [aimed, target] = isShot ? interceptShot(play, attack, mark) : [attack, mark];
      beginAttacks(play, aimed, target);
    },
  };
}

export function planAttack(
  play: Play,
  { target: id, measured }: ActionOf<'attack'>,
  attacker: Placed,
  { ap = ATTACK_AP, use, boosts }: FromSpecial,
): Plan {
  const style = {
    attacker: attacker.id,
    measured,
    boosts,
    isRangedSpecial: use && use.clause.as === 'ranged',
  };
  const basics = { ap, headline: say.attacks(attacker, play.table.model(id)) };
  return planAgainst(play, attacker, id, basics, (target) => planAttackOn(play, style, attacker, target));
}
