/** A special is a basic action or reaction with changes. */
import { cite } from '../../../engine/abilities/reading/ability.ts';
import type { PlannedUse, Use } from '../../../engine/abilities/running/actions.ts';
import type { Scene } from '../../../engine/abilities/running/scene.ts';
import { say as abilities } from '../../../engine/abilities/sentences.ts';
import type { AnimaTactics, Model, Play } from '../game.ts';

/** What a basic action takes from the special that it is made with. */
export interface FromSpecial {
  /** Paid in place of the basic cost. */
  ap?: number;
  playedAs?: string;
  boosts?: Scene<AnimaTactics>['boosts'];
}

export function invoke(play: Play, user: Model, use: Use, planned: PlannedUse): void {
  play.involve(user.id, use.id);
  play.log({
    type: 'note',
    ...cite<AnimaTactics>(use.ability),
    phrase: abilities.uses(user, planned.title, []),
    model: user.id,
  });
  planned.invoke();
}
