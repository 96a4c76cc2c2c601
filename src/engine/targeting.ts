import type { Model } from './game.ts';
import type { Violation } from './record.ts';
import { say } from './sentences/say.ts';
import { isPlaced } from './table/table.ts';

/** A model that is removed or in reserve neither acts nor is targeted. */
export function absenceViolations(model: Model): Violation<'targeting'>[] {
  if (isPlaced(model)) return [];
  return [{ rule: 'targeting', phrase: model.state.removed ? say.isRemoved(model) : say.inReserve(model) }];
}

/** Attacks and charges target enemies that are on the table. */
export function enemyViolations(actor: Model, target: Model): Violation<'targeting'>[] {
  if (!isPlaced(target)) return absenceViolations(target);
  return target.side === actor.side ? [{ rule: 'targeting', phrase: say.notAnEnemy(actor, target) }] : [];
}
