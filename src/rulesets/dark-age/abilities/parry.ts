import { counterOf, keepCounter } from '../../../engine/counters.ts';
import { titleOf } from '../../../engine/phrase.ts';
import { harmless, task } from '../../../engine/play/task.ts';
import type { Play } from '../game.ts';
import type { Landed } from '../rules/hit.ts';
import { changesTo, printed } from '../rules/stats.ts';
import { rollTest } from '../rules/test.ts';
import { formsOf, isMelee } from '../rules/weapon.ts';
import { say } from '../sentences/say.ts';
import { attackAbilities } from './held.ts';

/** Kept only while an action lasts. */
const TRIED = 'parry';
const [FAILED, PASSED] = [1, 2];

function forgetParry(play: Play, id: string): void {
  keepCounter(play.table, id, TRIED, 0);
}

/** A test of its best melee AS discards one melee hit of an action, unless the hit is critical. */
export function parries(hit: Landed): boolean {
  const { play, target, weapon, critical, backfire } = hit;
  const [blade] = (target.weapons ?? [])
    .flatMap(formsOf)
    .filter(isMelee)
    .sort((a, b) => b.as - a.as);
  const tried = counterOf(target, TRIED);
  if (!blade || !isMelee(weapon) || critical || backfire || tried === PASSED) return false;
  const defeatedBy = attackAbilities(hit).find(({ ability }) => ability.defeats === 'parry')?.ability.rule;
  if (defeatedBy) {
    play.note(defeatedBy, say.cannotParry(target), target);
    return false;
  }
  if (tried === FAILED && play.house.apply('parryTests') === 'first-hit') return false;

  const modifiers = [printed('parry', 'as', blade.as, blade), ...changesTo(play, target, 'as')];
  const isParried =
    rollTest(play, { rule: 'parry', model: target, aim: say.forAbility(titleOf('parry')), modifiers }) === 'pass';
  keepCounter(play.table, target.id, TRIED, isParried ? PASSED : FAILED);
  if (tried === 0) play.defer(harmless(task(forgetParry, target.id)));
  if (isParried) play.note('parry', say.hitDiscarded(target), target);
  return isParried;
}
