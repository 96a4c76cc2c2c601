import { type Aimed, sceneOf } from '../../../engine/attacking/attacks.ts';
import { loseHealth } from '../../../engine/models/health.ts';
import { atLeast, statTerms, subtracted } from '../../../engine/models/stats.ts';
import { sumOf } from '../../../engine/play/record.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { AnimaTactics, Modifier, Play } from '../game.ts';
import { say } from './sentences.ts';

type Hit = Aimed<AnimaTactics>;

/** Only a critical can hit with a margin below 0, and it then counts as 0. */
function harmTerms(play: Play, hit: Hit, margin: number): Modifier[] {
  const own: Modifier[] = [{ rule: 'damage', value: margin, phrase: say.margin() }];
  return [...atLeast(0, own, 'critical-hit', say.leastMargin()), ...statTerms(play, sceneOf(hit), 'damage', 'damage')];
}

function armorTerms(play: Play, hit: Hit): Modifier[] {
  const scene = sceneOf(hit, hit.target);
  const armor = play.abilities.waives('armor', sceneOf(hit))
    ? []
    : atLeast(0, statTerms(play, scene, 'armor', 'damage'), 'damage', say.leastArmor());
  const floors = play.abilities.changes('leastArmor', scene, 0);
  const [least, cause] = [sumOf(floors), floors.at(-1)];
  if (!cause || least <= sumOf(armor)) return subtracted(armor);
  return subtracted([...armor, { ...cause, value: least - sumOf(armor), phrase: say.keptArmor(least, cause.phrase) }]);
}

/**
 * A hit costs its margin + Damage - Armor in life: at least 0, or at least 1 for a critical.
 * `margin` is the attack total less the defense total.
 */
export function dealDamage(play: Play, hit: Hit, margin: number): { lost: number; didHarm: boolean } {
  const { critical = false } = hit.attack;
  const harm = harmTerms(play, hit, margin);
  const [least, rule] = critical ? ([1, 'critical-hit'] as const) : ([0, 'damage'] as const);
  const terms = atLeast(least, [...harm, ...armorTerms(play, hit)], rule, say.leastLoss(least));
  const lost = loseHealth(
    play,
    withFields(sceneOf(hit, hit.target), { cause: 'attack' }),
    sumOf(terms),
    'damage',
    terms,
  );
  return { lost, didHarm: critical || sumOf(harm) > 0 };
}
