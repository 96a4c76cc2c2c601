import type { Game, Placed } from '../game.ts';
import { expireModifiers } from '../models/modifiers.ts';
import type { Play } from '../play/play.ts';
import { task } from '../play/task.ts';
import { withFields } from '../play/with-fields.ts';
import type { Plan } from '../rules.ts';
import { say } from '../sentences/say.ts';
import { isPlaced } from '../table/table.ts';

/** A model's first action makes it the active one. */
export function beginActivation<G extends Game>(play: Play<G>, actor: G['model']): void {
  const { turn } = play.table.board;
  if (!turn || turn.active === actor.id) return;
  play.table.set({ turn: withFields(turn, { active: actor.id }) });
  play.note('turn-order', say.activates(actor), actor);
  if (isPlaced(actor)) play.ruleset.turns.beginActivation?.(play, actor);
  play.abilities.expire(actor.id, 'until-activation');
  play.abilities.happenNow('activation-start', { subject: actor.id });
}

/** It only begins the activation, so that what that brings is known before an action is chosen. */
export const planActivate = <G extends Game>(actor: G['model']): Plan<G> => ({
  ap: 0,
  violations: [],
  headline: say.activates(actor),
});

function closeActivation<G extends Game>(play: Play<G>, id: string): void {
  play.abilities.expire(id, 'activation');
  play.abilities.resetLimits('activation');
}

export function planEndActivation<G extends Game>(play: Play<G>, actor: Placed<G>): Plan<G> {
  const headline = say.endsActivation(actor);
  return {
    ap: 0,
    violations: [],
    headline,
    perform() {
      play.note('turn-order', headline, actor);
      play.table.update(actor.id, { activated: true });
      expireModifiers(play, actor.id, 'activation');
      play.ruleset.turns.endActivation?.(play, actor);
      play.abilities.happen('activation-end', { subject: actor.id });
      play.queue([task(closeActivation<G>, actor.id)]);
    },
  };
}
