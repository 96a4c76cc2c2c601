import type { Model, Play, RuleId, Violation } from '../game.ts';
import { say } from '../sentences/say.ts';

/** A hidden model cannot be singled out by its enemies. */
export function hiddenViolations(actor: Model, target: Model): Violation[] {
  return target.state.hidden && target.side !== actor.side ? [{ rule: 'hidden', phrase: say.isHidden(target) }] : [];
}

export function hide(play: Play, model: Model): void {
  play.table.update(model.id, { hidden: true });
  play.log({
    type: 'counter',
    rule: 'hidden',
    phrase: say.hides(model),
    model: model.id,
    counter: 'hidden',
    amount: 1,
  });
}

export function reveal(play: Play, model: Model, rule: RuleId): void {
  if (!model.state.hidden) return;
  play.table.update(model.id, { hidden: undefined });
  play.log({ type: 'counter', rule, phrase: say.isRevealed(model), model: model.id, counter: 'hidden', amount: 0 });
}
