/** Which of a model's weapon groups an action can use. */
import { COST } from '../../../engine/play/work.ts';
import type { Model, Play, Violation } from '../game.ts';
import type { Weapon } from '../schemas/weapon.ts';
import { say } from './sentences.ts';
import { type Intent, type Volley, volleyOf } from './volley.ts';
import { formsOf, type Group, groupsOf, hasModes, isMelee, modesOf } from './weapon.ts';

/** What an action, or an answer, says of its weapon. */
export interface Naming {
  weapon?: string;
  mode?: string;
}

/** The volleys that could legally be made; with none, why, and the weapons at fault. */
export interface Armament {
  volleys: Volley[];
  violations: Violation[];
  refused: Weapon[];
}

/** A missing mode stops the whole group, as does a fault of `lead`, the weapon named. Aim helps only shots. */
function judged(volley: Volley, { aimed }: Intent, lead?: Weapon): Armament {
  const { used, skipped } = volley;
  const isHopeless = !lead && used.length === 0 && !skipped.some(({ awaitsMode }) => awaitsMode);
  const failed = skipped.filter(({ weapon, awaitsMode }) => isHopeless || awaitsMode || weapon.id === lead?.id);
  const weapons = [...used, ...failed.map(({ weapon }) => weapon)];
  const violations = failed.flatMap((skip) => skip.violations);
  if (aimed && weapons.every((weapon) => formsOf(weapon).every(isMelee)))
    violations.push({ rule: 'aim', phrase: say.aimsInMelee() });
  return violations.length > 0
    ? { volleys: [], violations, refused: weapons }
    : { volleys: [volley], violations, refused: [] };
}

const legal = (volleys: Volley[]): Armament => ({ volleys, violations: [], refused: [] });

/** For a charge, only the melee groups. */
function groupsFor({ attacker, charging }: Intent): Group[] {
  return groupsOf(attacker.weapons).filter(
    (group) => !charging || group.some((weapon) => formsOf(weapon).some(isMelee)),
  );
}

/** Groups are numbered from 1, as the card lists them. */
export const isOfGroup = ({ weapons }: Model, { name }: Volley, group: number): boolean =>
  groupsOf(weapons)[group - 1]?.[0].id === name.id;

/** Each group that could be used, in each mode that it could be used in. */
export function everyVolley(play: Play, intent: Intent): Volley[] {
  return groupsFor(intent).flatMap((group) =>
    [undefined, ...modesOf(group)].flatMap((mode) => {
      play.table.work.spend(group.length * COST.modifier);
      const volley = volleyOf(play, intent, group, mode);
      return volley.mode === mode ? judged(volley, intent).volleys : [];
    }),
  );
}

function among(play: Play, intent: Intent, groups: readonly Group[], mode?: string, lead?: Weapon): Armament {
  const each = groups.map((group) => judged(volleyOf(play, intent, group, mode), intent, lead));
  const volleys = each.flatMap((one) => one.volleys);
  if (volleys.length > 0) return legal(volleys);
  const { attacker, charging = false } = intent;
  const unarmed: Violation = {
    rule: charging ? 'charge' : 'weapon-groups',
    phrase: say.hasNoWeapon(attacker, charging),
  };
  const violations = groups.length > 0 ? each.flatMap((one) => one.violations) : [unarmed];
  return { volleys, violations, refused: each.flatMap((one) => one.refused) };
}

/** What an attack or a charge can be made with, given the weapon and mode that it names, if any. */
export function armament(play: Play, intent: Intent, { weapon, mode }: Naming): Armament {
  const { attacker } = intent;
  const lead = attacker.weapons?.find(({ id }) => id === weapon);
  const groups = lead ? groupsOf(attacker.weapons).filter((group) => group.includes(lead)) : groupsFor(intent);
  const offered = mode === undefined ? groups : groups.filter((group) => modesOf(group).includes(mode));
  if (lead || mode !== undefined || !offered.some((group) => group.some(hasModes)))
    return among(play, intent, offered, mode, lead);

  // A mode can come with the answer to the choice of weapon, but is never taken for granted.
  const every = everyVolley(play, intent);
  const usable = offered.filter(([first]) => every.some(({ name }) => name === first));
  if (usable.length === 0) return among(play, intent, offered);
  const isAnswered = play.answers.peek(attacker, 'weapon')?.mode !== undefined;
  return usable.length > 1 || isAnswered ? legal(every) : among(play, intent, usable);
}
