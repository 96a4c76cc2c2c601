/** The abilities in an action that Umpire does not know. */
import type { Unapplied } from '../../../engine/schemas/replies.ts';
import type { Model, Play, Table } from '../game.ts';
import type { Weapon } from '../schemas/weapon.ts';
import { inMode } from './weapon.ts';

/** No id holds a line break. */
const IN_MODE = '\n';

/** Marks weapons as taking part, in one mode: what their other modes print does not matter here. */
export function involveWeapons(play: Play, bearer: Model, weapons: readonly Weapon[], mode = ''): void {
  for (const { id } of weapons) play.involve(bearer.id, id + IN_MODE + mode);
}

export function unknownAbilities(
  { abilities: known }: Table,
  { id, abilities = [], weapons = [] }: Model,
  used: ReadonlySet<string>,
): Unapplied[] {
  const onWeapons = [...used].flatMap((use) => {
    const [weaponId, mode] = use.split(IN_MODE);
    const weapon = weapons.find((each) => each.id === weaponId);
    return known.unknown(id, weapon && (inMode(weapon, mode) ?? weapon).abilities, 'weapon');
  });
  const unknown = [...known.unknown(id, abilities), ...onWeapons];
  return [...new Map(unknown.map((each) => [each.ability, each])).values()];
}
