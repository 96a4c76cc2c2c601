/** Sentences carry no full stop, so that they can be joined. Stored games refer to their names and arguments. */

import type { Outcome } from '../../../engine/play/record.ts';
import { en as common } from '../../../engine/sentences/en.ts';
import { english } from '../../../engine/sentences/grammar.ts';
import type { Name, Words } from '../../../engine/sentences/phrase.ts';

const { counted, inches, listOf, point } = english;

function atMost(targetNumber: number): string {
  if (targetNumber > 19) return `19 or less (the target number is ${targetNumber})`;
  return targetNumber < 1 ? `a 1 (the target number is ${targetNumber})` : `${targetNumber} or less`;
}

const using = (weapons: Name[]) => (weapons.length > 0 ? ` with ${listOf(weapons)}` : '');

export const en = {
  term: (stat: string) => stat.toUpperCase(),
  health: (amount: number) => `${amount} HP`,
  model: (who: Name): string => who,
  weapons: (weapons: Name[]) => listOf(weapons),

  // Rolls
  mustRoll: (who: Name, aim: Words, targetNumber: number, mal: number) =>
    `${who} needs ${atMost(targetNumber)} on a d20 ${aim}${mal > 0 && mal <= 20 ? `; ${mal} or more malfunctions` : ''}`,
  rolls: (who: Name, faces: number[], aim: Words, targetNumber: number, outcome: Outcome) =>
    `${who} rolls ${faces.join(', ')} ${aim}, needing ${atMost(targetNumber)}: ${common.outcome(outcome)}`,
  naturalFace: (face: number) => `A ${face} always ${face === 1 ? 'succeeds' : 'fails'}`,
  toHit: (mark: Name, weapon: Name) => `to hit ${mark} with ${weapon}`,
  toSave: (dice: number) => (dice > 1 ? `to save (${dice} dice)` : 'to save'),
  toRally: () => 'to rally',
  toResist: (cause: Name) => `to resist ${cause}`,
  toUse: (power: Name) => `to use ${power}`,
  toBeRidOf: (counter: Words) => `to be rid of ${counter}`,
  forAbility: (ability: Words) => `for ${ability}`,

  // Modifiers
  pointDefense: () => 'DF of a point',
  coverIsIdle: (cover: Words, attack: 'melee' | 'spray') =>
    `${cover} does not count ${attack === 'melee' ? 'in melee' : 'against a spray or stream'}`,
  aiming: () => 'aiming',
  charging: () => 'charging',
  focusing: () => 'focusing',
  isPanicked: (who: Name) => `${who} has Panic`,
  sweptBefore: (count: number) => `${counted(count, 'enemy', 'enemies')} earlier in the arc`,
  powerFloor: () => 'PW goes no lower than 0',
  powerOfHit: () => 'PW of the hit',
  testOf: (weapon: Name) => `the test of ${weapon}`,
  sizeDifference: (larger: number) =>
    `the attacker is ${counted(Math.abs(larger), 'size')} ${larger > 0 ? 'larger' : 'smaller'}`,
  failedSave: () => 'a failed save',
  furtherFailedDice: (count: number) => counted(count, 'more failed die', 'more failed dice'),
  savedOnTwenty: () => 'a 20 on the save',

  // Attacks
  attacks: (who: Name, mark: Name, weapons: Name[], aimed: boolean) =>
    `${who} ${aimed ? 'aims and ' : ''}attacks ${mark}${using(weapons)}`,
  whichWeapon: (who: Name) => `Which weapon does ${who} use?`,
  attacksWithGroup: (who: Name, weapons: Name[]) => `${who} uses the whole group: ${listOf(weapons)}`,
  skipsWeapon: (weapon: Name, why: Words) => `${weapon} is skipped: ${why}`,
  usesMode: (who: Name, mode: string) => `${who} selects the mode ${mode}`,
  notRolled: (why: Words) => `An attack is lost: ${why}`,
  allowsNoSave: (who: Name) => `A critical hit allows ${who} no save`,
  everyDieMustPass: (dice: number) => `The save takes ${dice} dice, and every one must pass`,
  hitByOwnWeapon: (who: Name, weapon: Name) => `${weapon} malfunctions and hits ${who}`,
  automaticHit: (who: Name, pw: number) => `${who} takes an automatic PW ${pw} hit`,
  sweepStops: (next: Name) => `The sweep stops before ${next}, since no PW is left`,
  hasNoWeapon: (who: Name, melee: boolean) => `${who} has no ${melee ? 'melee ' : ''}weapon for this`,
  needsMode: (weapon: Name, modes: string[]) => `${weapon} needs a mode, one of: ${modes.join(', ')}`,
  needsAModel: (weapon: Name) => `${weapon} is not a ranged blast, so it cannot be aimed at a point`,
  rateOfFireSpent: (weapon: Name, rf: number) =>
    `${weapon} is spent: it may be used in ${counted(rf, 'action')} a round`,
  notInContact: (mark: Name, distance: number, weapon: Name) =>
    `${mark} is ${inches(distance)} away, and ${weapon} needs contact`,
  outOfRange: (mark: Name, distance: number, means: Name, limit: number) =>
    `${mark} is ${inches(distance)} away, and ${means} reaches ${inches(limit)}`,
  shootsEngaged: (who: Name, enemies: Name[]) => `${who} cannot shoot while engaged with ${listOf(enemies)}`,
  aimsInMelee: () => 'A melee attack cannot be aimed',

  // Moving and charging
  movesTo: (who: Name, x: number, y: number) => `${who} moves to ${point(x, y)}`,
  breaksAway: (who: Name, ap: number) => `${who} is engaged, so the cost includes ${ap} AP for breaking away`,
  charges: (who: Name, target: Name, weapons: Name[]) => `${who} charges ${target}${using(weapons)}`,
  chargesFromAfar: (who: Name) => `${who} stops short of contact, and so attacks only once`,
  whomToCharge: (who: Name) => `Whom does ${who} charge?`,
  chargesWithRanged: (weapon: Name) => `${weapon} is ranged, and a charge ends in melee`,
  stopsShort: (who: Name, target: Name, gap: number, reach: number) =>
    `${who} would stop ${inches(gap)} from ${target}, and must ${reach > 0 ? `come within ${inches(reach)}` : 'end in contact'}`,
  alreadyTouches: (who: Name, target: Name) => `${who} already touches ${target}, and so cannot charge it`,
  alreadyCharged: (who: Name, target: Name) =>
    `${who} bears a reach weapon and has already charged ${target} this round`,

  // Templates
  covers: (models: Name[]) => `covers ${listOf(models)}`,
  coversNobody: () => 'covers nobody',
  blastLands: (radius: number, x: number, y: number, covers: Words) =>
    `The blast, ${inches(radius)} in radius, lands at ${point(x, y)} and ${covers}`,
  whereIsBlast: (side: Name, base: Name) => `Where on the base of ${base} does ${side} center the blast?`,
  blastMisfires: (who: Name) => `The blast goes off on ${who}`,
  mustRollScatter: (who: Name, limit: number) =>
    `${who} rolls a d20, and the blast scatters half that in inches, ${inches(limit)} at most`,
  rollsScatter: (who: Name, face: number, distance: number, isCapped: boolean) =>
    `${who} rolls ${face} for scatter: the blast moves ${inches(distance)}, half ${isCapped ? 'the distance shot, which is the most it can' : 'the die'}`,
  mustRollDirection: (who: Name) => `${who} rolls a d360 for the direction`,
  rollsDirection: (who: Name, degrees: number) =>
    `${who} rolls ${degrees}° for the direction, counted from +x toward +y`,
  templateSize: (length: number, near: number, far: number) =>
    `The template is ${inches(length)} long, and widens from ${inches(near)} to ${inches(far)}`,
  sprayLies: (shape: 'spray' | 'stream', degrees: number, covers: Words) =>
    `The ${shape} lies toward ${degrees}° and ${covers}`,
  scattersUpTo: (limit: number) =>
    `The blast moves half a d20 in inches, ${inches(limit)} at most, the way that the d20 points or a d360 says`,
  scattersAsDiePoints: (distance: number) => `The blast moves ${inches(distance)}, the way that the d20 points`,
  scattersBy: (distance: number, degrees: number) => `The blast moves ${inches(distance)} toward ${degrees}°`,

  // Panic and psychogenics
  gainsMorale: (who: Name, morale: 'panic' | 'resolve') =>
    morale === 'panic' ? `${who} gains Panic` : `${who} loses Panic and gains Resolve`,
  losesResolve: (who: Name) => `${who} loses Resolve`,
  cannotPanic: (who: Name) => `${who} cannot gain Panic`,
  alreadyPanicked: (who: Name) => `${who} has Panic already`,
  rallies: (who: Name, friend: Name) => `${who} tries to rally ${friend}`,
  ralliesItself: (who: Name) => `${who} tries to rally`,
  notAFriend: (who: Name, target: Name) => `${target} is not a friend of ${who}`,
  hasNoPanic: (who: Name) => `${who} has no Panic`,
  tooFarToRally: (target: Name, distance: number, limit: number) =>
    `${target} is ${inches(distance)} away, and a rally reaches ${inches(limit)}`,
  augments: (who: Name, power: Name, target: Name, focused: boolean) =>
    `${who} ${focused ? 'focuses and ' : ''}uses ${power} on ${who === target ? 'itself' : target}`,
  ownUserOnly: (power: Name) => `${power} works only on its own user`,

  // Abilities
  abilityActs: (ability: Words, who: Name) => `${ability} acts on ${who}`,
  gainsCounter: (who: Name, counter: Words, count: number) =>
    `${who} gains one ${counter} counter${count > 1 ? ` (${count} in all)` : ''}`,
  losesCounter: (who: Name, counter: Words, left: number) =>
    `${who} ${left > 0 ? `loses one ${counter} counter and has ${left} left` : `is rid of ${counter}`}`,
  lacksCounter: (who: Name, counter: Words) => `${who} has no ${counter} counter`,
  isImmune: (who: Name, counter: Words) => `${who} is immune to ${counter}`,
  isBarred: (who: Name, counter: Words) => `${who} cannot do that with its ${counter} counter`,
  criticalBy: (face: number, ability: Words) => `A hit with ${face} or less is critical: ${ability}`,
  hitAgain: (who: Name, weapon: Name) => `${who} takes an automatic hit from ${weapon}`,
  criticalUpTo: (face: number) => `A hit with ${face} or less is critical`,
  shootsInContact: (who: Name, target: Name) => `${who} may shoot ${target} though they are in contact`,
  whomToPierce: (who: Name) => `Whom does ${who} attack with Pierce?`,
  decline: () => 'nobody',
  piercesThrough: (who: Name, next: Name) => `${who} pierces through to ${next}`,
  cannotParry: (who: Name) => `${who} cannot parry this hit`,
  hitDiscarded: (who: Name) => `${who} parries, and the hit is discarded`,
  staysStanding: (who: Name) => `${who} stays on the table at 0 HP`,
  stands: (who: Name) => `${who} stands up`,
  standsFree: (who: Name) => `${who} pays nothing to stand up`,
  extinguishes: (who: Name) => `${who} tries to put out the fire`,
  disentangles: (who: Name) => `${who} works itself loose`,
  holds: (who: Name) => `${who} goes on hold`,
  holdsEngaged: (who: Name, enemies: Name[]) => `${who} cannot hold while engaged with ${listOf(enemies)}`,
  holdsEarly: (who: Name, cost: number, ap: number) => `${who} has ${ap} AP, and can hold only with its last ${cost}`,
  reactOnHold: (who: Name, enemy: Name) => `${enemy} has moved into range. Does ${who} attack it?`,
  keepsHolding: () => 'keep holding',
  linksSquad: (who: Name, squad: Name[], most: number) =>
    `${who} leads a squad: up to ${most} of ${listOf(squad)} may activate next`,
};
