import type { Scene } from '../abilities/running/scene.ts';
import type { Game, Model, Placed, RuleId } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import { withFields } from '../play/with-fields.ts';
import { say } from '../sentences/say.ts';

export function apViolations(model: Model, cost: number): Violation<'action-points'>[] {
  const { ap } = model.state;
  return cost > ap ? [{ rule: 'action-points', phrase: say.lacksAp(model, cost, ap), measured: ap, limit: cost }] : [];
}

/** The scene's subject pays. What that sets off is done before anything else. */
export function spendAp<G extends Game>(play: Play<G>, scene: Scene<G>, cost: number): void {
  const model = play.table.model(scene.subject);
  if (model.state.removed || cost === 0) return;
  const { id } = model;
  const ap = model.state.ap - cost;
  play.table.update(id, { ap });
  play.log({ type: 'ap', rule: 'action-points', phrase: say.spendsAp(model, cost, ap), model: id, amount: cost });
  if (play.abilities.listens('spends', scene)) play.abilities.happenNow('spends', withFields(scene, { amount: cost }));
}

/** Takes AP away without their being spent on anything. */
export function loseAp<G extends Game>(play: Play<G>, { id }: Placed<G>, most: number, rule: RuleId<G>): void {
  const model = play.table.model(id);
  const amount = Math.min(most, model.state.ap);
  if (amount === 0) return;
  const ap = model.state.ap - amount;
  play.table.update(id, { ap });
  play.log({ type: 'ap', rule, phrase: say.losesAp(model, amount, ap), model: id, amount });
}
