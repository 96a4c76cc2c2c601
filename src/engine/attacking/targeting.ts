import type { Game, Model, RuleId } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import { say } from '../sentences/say.ts';
import { isPlaced } from '../table/table.ts';

/** A model that is removed or in reserve neither acts nor is targeted. */
export function absenceViolations(model: Model): Violation<'targeting'>[] {
  if (isPlaced(model)) return [];
  return [{ rule: 'targeting', phrase: model.state.removed ? say.isRemoved(model) : say.inReserve(model) }];
}

/** Attacks and charges target enemies that are on the table, and that no ability shields. */
export function enemyViolations<G extends Game>(play: Play<G>, actor: Model, target: Model): Violation<RuleId<G>>[] {
  if (!isPlaced(target)) return absenceViolations(target);
  if (target.side === actor.side) return [{ rule: 'targeting', phrase: say.notAnEnemy(actor, target) }];
  return play.abilities.bars('be-targeted', { subject: target.id, attacker: actor.id, action: play.action.type });
}

/** The abilities that forbid a model to attack as part of the action under way. */
export const barsToAttack = <G extends Game>(play: Play<G>, { id }: Model, target?: string): Violation<RuleId<G>>[] =>
  play.abilities.bars('attack', { subject: id, target, action: play.action.type });
