import { nameKey } from '../../../engine/abilities/reading/printed.ts';
import type { Weapon } from '../schemas/weapon.ts';

/** Weapons that attack together. The first names the group. */
export type Group = readonly [Weapon, ...Weapon[]];

const SPRAY_LENGTHS = { spray: 8, stream: 10 };

export const isBlast = (weapon: Weapon): boolean => weapon.pattern?.type === 'blast';

export const isSpray = ({ pattern }: Weapon): boolean => pattern?.type === 'spray' || pattern?.type === 'stream';

export const isArc = (weapon: Weapon): boolean => weapon.pattern?.type === 'arc';

/** An arc is a reach attack too. */
export const hasReach = (weapon: Weapon): boolean => weapon.pattern?.type === 'reach' || isArc(weapon);

export function rangeOfWeapon({ rn = 0, pattern }: Weapon): number {
  return rn === 0 && (pattern?.type === 'spray' || pattern?.type === 'stream') ? SPRAY_LENGTHS[pattern.type] : rn;
}

export const isMelee = (weapon: Weapon): boolean => hasReach(weapon) || rangeOfWeapon(weapon) === 0;

export const hasModes = (weapon: Weapon): boolean => Boolean(weapon.modes?.length);

export const modesOf = (weapons: readonly Weapon[]): string[] => [
  ...new Set(weapons.flatMap(({ modes = [] }) => modes.map(({ id }) => id))),
];

/** The weapon as one of its modes makes it. It keeps its id, so that the modes share one rate of fire. */
export function inMode(weapon: Weapon, id: string | undefined): Weapon | undefined {
  if (!hasModes(weapon)) return weapon;
  const { modes, ...common } = weapon;
  const mode = modes?.find((each) => each.id === id);
  return mode && { ...common, name: `${weapon.name ?? weapon.id} (${mode.id})`, ...mode, id: weapon.id };
}

/** Every way that a weapon can be used. */
export const formsOf = (weapon: Weapon): Weapon[] =>
  hasModes(weapon) ? modesOf([weapon]).flatMap((id) => inMode(weapon, id) ?? []) : [weapon];

/** The weapons that attack together, each group in listed order. */
export function groupsOf(weapons: readonly Weapon[] = []): Group[] {
  const groups = new Map<string | Weapon, Group>();
  for (const weapon of weapons) {
    const key = weapon.group ?? weapon;
    groups.set(key, [...(groups.get(key) ?? []), weapon]);
  }
  return [...groups.values()];
}

export const bestMeleeWeapon = (weapons: readonly Weapon[] = []): Weapon | undefined =>
  weapons
    .flatMap(formsOf)
    .filter(isMelee)
    .sort((a, b) => b.as - a.as)[0];

/** The weapons with this id, name or group. `AG #2` is the group called 2, or failing that the second on the card. */
export function weaponsCalled(weapons: readonly Weapon[] = [], wanted: string): readonly Weapon[] {
  const spelled = nameKey(wanted);
  const [, number] = /^ag#?(\d+)$/.exec(spelled) ?? [];
  const called = weapons.filter(
    ({ id, name, group }) =>
      [id, name, group].some((own) => own !== undefined && nameKey(own) === spelled) ||
      (number !== undefined && group === number),
  );
  return called.length > 0 ? called : (groupsOf(weapons)[Number(number) - 1] ?? []);
}
