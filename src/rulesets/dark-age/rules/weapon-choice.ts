import type { Phrase } from '../../../engine/phrase.ts';
import { COST } from '../../../engine/work.ts';
import type { Model, Placed, Play, Violation } from '../game.ts';
import type { Weapon } from '../schemas/weapon.ts';
import { say } from '../sentences/say.ts';
import { type Intent, type Volley, volleyOf } from './volley.ts';
import { formsOf, groupsOf, hasModes, isMelee } from './weapon.ts';

type Group = [Weapon, ...Weapon[]];

/** The volleys that could legally be made; with none, why. */
export interface Armament {
  volleys: Volley[];
  violations: Violation[];
}

export const modesOf = (group: readonly Weapon[]): string[] => [
  ...new Set(group.flatMap(({ modes = [] }) => modes.map(({ id }) => id))),
];

/** Aim helps only ranged attacks. `lead` is the weapon that the action names, if it names one. */
function violationsOf({ used, skipped }: Volley, { aimed }: Intent, lead?: Weapon): Violation[] {
  const failed = skipped.filter(({ weapon }) => (lead ? weapon.id === lead.id : used.length === 0));
  const weapons = [...used, ...failed.map(({ weapon }) => weapon)];
  const isAimWasted = aimed && weapons.flatMap(formsOf).every(isMelee);
  const violations = failed.flatMap((skip) => skip.violations);
  return isAimWasted ? [...violations, { rule: 'aim', phrase: say.aimsInMelee() }] : violations;
}

function sift(volleys: readonly Volley[], intent: Intent, lead?: Weapon): Armament {
  const judged = volleys.map((volley) => ({ volley, violations: violationsOf(volley, intent, lead) }));
  const legal = judged.filter(({ violations }) => violations.length === 0).map(({ volley }) => volley);
  return { volleys: legal, violations: legal.length > 0 ? [] : judged.flatMap(({ violations }) => violations) };
}

/** For a charge, only the melee groups. */
function groupsFor({ attacker, charging }: Intent): Group[] {
  return groupsOf(attacker.weapons).filter((group) => !charging || group.flatMap(formsOf).some(isMelee));
}

/** Each group that could be used, in each of its modes. */
export function everyVolley(play: Play, intent: Intent): Armament {
  const volleys = groupsFor(intent).flatMap((group) => {
    const modes = group.some(hasModes) ? modesOf(group) : [undefined];
    play.table.work.spend(modes.length * group.length * COST.modifier);
    return modes.map((mode) => volleyOf(play, intent, group, mode));
  });
  return sift(volleys, intent);
}

/** What an attack or a charge can be made with, given the weapon and mode that it names, if any. */
export function armament(play: Play, intent: Intent, { weapon, mode }: { weapon?: string; mode?: string }): Armament {
  const { attacker, charging } = intent;
  const lead = attacker.weapons?.find(({ id }) => id === weapon);
  const groups = lead ? groupsOf(attacker.weapons).filter((group) => group.includes(lead)) : groupsFor(intent);
  const offered = mode === undefined ? groups : groups.filter((group) => modesOf(group).includes(mode));
  if (offered.length === 0) {
    return {
      volleys: [],
      violations: [{ rule: charging ? 'charge' : 'weapon-groups', phrase: say.hasNoWeapon(attacker, !!charging) }],
    };
  }
  const asNamed = () =>
    sift(
      offered.map((group) => volleyOf(play, intent, group, mode)),
      intent,
      lead,
    );
  if (lead || mode !== undefined || !offered.flat().some(hasModes)) return asNamed();
  // A mode can come with the answer to the choice of weapon, but is never taken for granted.
  const every = everyVolley(play, intent);
  const isChoice = new Set(every.volleys.map(({ name }) => name)).size > 1;
  return isChoice || play.answers.peek(attacker, 'weapon')?.mode !== undefined ? every : asNamed();
}

export const volleyPhrase = ({ used }: Volley): Phrase => say.weapons(used);

/** The choice `<actor>.weapon`, among groups named by their first weapons. */
export function chooseVolley(play: Play, attacker: Placed, volleys: readonly Volley[]): Volley | undefined {
  const [first, ...others] = volleys.map((volley) => {
    const { name, mode } = volley;
    return { id: name.id, weapon: name.id, mode, phrase: volleyPhrase(volley), volley };
  });
  const choice = {
    kind: 'weapon',
    rule: 'weapon-groups',
    model: attacker,
    exact: true,
    phrase: say.whichWeapon(attacker),
  } as const;
  return first && play.choose({ ...choice, options: [first, ...others] }).volley;
}

/** The weapons to call an action by, before any choice is made. */
export function weaponsNamed({ weapons = [] }: Model, { volleys }: Armament, named?: string): Weapon[] {
  return volleys.length === 1 ? (volleys[0]?.used ?? []) : weapons.filter(({ id }) => id === named);
}
