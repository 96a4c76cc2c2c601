/** The actions that rid a model of a condition. What each does is in the definition of its counter. */

import { titleOf } from '../../../engine/sentences/phrase.ts';
import type { Placed, Plan, Play } from '../game.ts';
import { say } from './sentences.ts';

const RECOVERIES = {
  stand: { rule: 'prone', headline: say.stands },
  extinguish: { rule: 'fire', headline: say.extinguishes },
  disentangle: { rule: 'entangle', headline: say.disentangles },
} as const;

export function planCounterAction(play: Play, type: keyof typeof RECOVERIES, actor: Placed): Plan {
  const { rule } = RECOVERIES[type];
  const headline = RECOVERIES[type].headline(actor);
  const use = play.abilities.uses(actor).find(({ clause }) => clause.as === type);
  if (!use) return { ap: 1, violations: [{ rule, phrase: say.lacksCounter(actor, titleOf(rule)) }], headline };
  const { ap, hasCost, violations, boost, invoke } = play.abilities.planUse(use, actor, { action: type });
  return { ap: hasCost ? ap : 1, violations, headline, boosts: [boost], perform: invoke };
}
