import type { Game, Model, Placed, RuleId } from './game.ts';
import type { Play } from './play/play.ts';
import type { Violation } from './record.ts';
import { say } from './sentences/say.ts';

export function apViolations(model: Model, cost: number): Violation<'action-points'>[] {
  const { ap } = model.state;
  return cost > ap ? [{ rule: 'action-points', phrase: say.lacksAp(model, cost, ap), measured: ap, limit: cost }] : [];
}

export function spendAp<G extends Game>(play: Play<G>, { id }: Placed<G>, cost: number): void {
  const model = play.table.placed(id);
  if (!model || cost === 0) return;
  const ap = model.state.ap - cost;
  play.table.update(id, { ap });
  play.log({ type: 'ap', rule: 'action-points', phrase: say.spendsAp(model, cost, ap), model: id, amount: cost });
  play.ruleset.turns.spent?.(play, model, cost);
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
