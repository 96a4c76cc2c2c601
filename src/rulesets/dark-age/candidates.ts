import { linkedModels } from './abilities/squadlink.ts';
import type { Placed, Table } from './game.ts';
import { modesOf } from './rules/weapon-choice.ts';
import type { Action } from './schemas/actions.ts';

/** Each weapon by itself, since a group is illegal when named by a weapon that cannot be used now. */
function weaponFields({ weapons = [] }: Placed): { weapon: string; mode?: string }[] {
  return weapons.flatMap((weapon) =>
    weapon.modes?.length ? modesOf([weapon]).map((mode) => ({ weapon: weapon.id, mode })) : [{ weapon: weapon.id }],
  );
}

/** Everything that a model might try. The rules then say which of it is legal. */
export function* candidates(table: Table, model: Placed): Iterable<Action> {
  const actor = model.id;
  const weapons = weaponFields(model);
  for (const { id: target, side, state } of table.standing()) {
    for (const fields of side === model.side ? [] : weapons) {
      yield { type: 'attack', actor, target, ...fields };
      yield { type: 'attack', actor, target, ...fields, aim: true };
      yield { type: 'charge', actor, target, ...fields };
    }
    if (state.morale) yield { type: 'rally', actor, target };
    for (const { id: power } of model.powers ?? []) {
      yield { type: 'augment', actor, power, target };
      yield { type: 'augment', actor, power, target, focus: true };
    }
  }
  for (const type of ['stand', 'extinguish', 'disentangle', 'hold'] as const) yield { type, actor };
  if (linkedModels(table, model.side).some(({ id }) => id !== actor))
    yield { type: 'end-activation', actor, unlink: true };
}
