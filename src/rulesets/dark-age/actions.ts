import { validateUse } from '../../engine/abilities/running/playing.ts';
import { unknownId } from '../../engine/judging/ids.ts';
import { validateWaypoints } from '../../engine/movement/movement.ts';
import type { ActionRules } from '../../engine/rules.ts';
import { notBeside, requiredUnless } from '../../input/details.ts';
import { invalidField, refuse } from '../../input/input-error.ts';
import { planPlayable, planUse } from './abilities/actions.ts';
import { planCounterAction } from './abilities/recoveries.ts';
import { planAttack } from './attacks/attack-action.ts';
import { candidates } from './candidates.ts';
import type { DarkAge, Placed, Plan, Play, Table } from './game.ts';
import { cardFields } from './language/card-fields.ts';
import { planCharge } from './melee/charge.ts';
import { planRally } from './morale/rally.ts';
import { gaitFor } from './movement/advance.ts';
import { planMove } from './movement/move.ts';
import { planAugment } from './powers/augmentation.ts';
import type { Action, ActionOf } from './schemas/actions.ts';
import { coverControlRange } from './shooting/cover.ts';
import { suggestBlasts } from './templates/useful-points.ts';
import { planHold } from './turns/hold.ts';
import { groupsOf, modesOf } from './weapons/weapon.ts';

function plan(play: Play, action: Action, actor: Placed): Plan {
  switch (action.type) {
    case 'attack':
      return planPlayable(play, action, actor, planAttack);
    case 'charge':
      return planPlayable(play, action, actor, planCharge);
    case 'move':
      return planPlayable(play, action, actor, planMove);
    case 'rally':
      return planRally(play, action, actor);
    case 'augment':
      return planAugment(play, action, actor);
    case 'use':
      return planUse(play, action, actor);
    case 'stand':
    case 'extinguish':
    case 'disentangle':
      return planCounterAction(play, action.type, actor);
    case 'hold':
      return planHold(play, actor);
    default:
      throw new Error(`The engine plans ${action.type} itself`);
  }
}

function validateWeaponAndTargets(
  table: Table,
  { actor, weapon, mode, nextTargets = [] }: ActionOf<'attack' | 'charge'>,
): void {
  const { weapons = [] } = table.model(actor);
  refuse('unknown-id', [
    ...unknownId(weapon, weapons, '/action/weapon', 'weapon of the actor'),
    ...nextTargets.flatMap((id, index) => unknownId(id, table.board.models, `/action/nextTargets/${index}`, 'model')),
  ]);
  if (mode === undefined) return;
  const group = groupsOf(weapons).find((members) => members.some(({ id }) => id === weapon));
  const modes = modesOf(group ?? weapons).map((id) => ({ id }));
  refuse(
    'unknown-id',
    unknownId(mode, modes, '/action/mode', group ? 'mode of that weapon' : "mode of the actor's weapons"),
  );
}

function validateMark(table: Table, { target, point }: ActionOf<'attack'>): void {
  if (point && target !== undefined) throw invalidField('invalid-request', '/action/point', notBeside('target'));
  if (!point && target === undefined) throw invalidField('invalid-request', '/action/target', requiredUnless('point'));
  if (point && !table.holds({ ...point, base: 0 }))
    throw invalidField('invalid-request', '/action/point', {
      en: 'is off the table',
      ru: 'точка за краем стола; укажите точку на столе',
    });
}

function validate(table: Table, action: Action): void {
  if (action.type === 'move') validateWaypoints(action);
  if (action.type === 'attack') validateMark(table, action);
  if (action.type === 'attack' || action.type === 'charge') validateWeaponAndTargets(table, action);
  if (action.type === 'augment')
    validateUse(table, { cardFields }, table.model(action.actor), action.power, '/action/power');
  if ('ability' in action && action.ability !== undefined)
    validateUse(table, { cardFields }, table.model(action.actor), action.ability, '/action/ability');
}

export const actions: ActionRules<DarkAge> = {
  plan,
  validate,
  candidates,
  suggestPoints: suggestBlasts,
  moves: (play, actor, boosts) => [{ type: 'move', gait: gaitFor(play, actor, boosts) }],
  useField: 'ability',
  coverControlRange,
};
