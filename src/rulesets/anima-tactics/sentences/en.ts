/** Sentences carry no full stop, so that they can be joined. Stored games refer to their names and arguments. */

import { english } from '../../../engine/sentences/grammar.ts';
import type { Name, Words } from '../../../engine/sentences/phrase.ts';
import { termIn } from './terms.ts';

const { counted, inches, listOf, point, signed } = english;

const REACTIONS = { none: 'Do not react', dodge: 'Dodge', counterattack: 'Counterattack' };
const DEEDS = { action: 'act', reaction: 'dodge or counterattack', special: 'use specials' };

const onFace = (face: number) => (face <= 1 ? 'any face' : face === 10 ? 'a 10' : `${face} or more`);
const rolled = (faces: number[]) =>
  faces.length > 1 ? `${Math.max(...faces)} (the best of ${listOf(faces)})` : faces.join();

export const en = {
  term: termIn('en'),
  life: (amount: number) => `${amount} life`,
  dice: (count: number) => (count === 1 ? 'a d10' : `the best of ${count} d10`),

  // Attacks
  attacks: (who: Name, target: Name) => `${who} attacks ${target}`,
  outOfReach: (who: Name, target: Name, distance: number, range: number) =>
    `${target} is ${inches(distance)} away, and ${who} reaches ${range > 0 ? inches(range) : 'only models in contact'}`,
  shootsEngaged: (who: Name, enemies: Name[]) => `${who} cannot shoot while engaged with ${listOf(enemies)}`,
  mustHit: (who: Name, target: Name, face: number, dice: Words, bonus: number, defense: number) =>
    `${who} hits ${target} with ${onFace(face)} on ${dice}, at ${signed(bonus)} against Defense ${defense}`,
  mustBeatDodge: (who: Name, target: Name, critical: number, dice: Words, bonus: number, defense: number) =>
    `${who} rolls ${dice} at ${signed(bonus)} against Defense ${defense} plus the dodge of ${target}; ${onFace(critical)} always hits`,
  rollsAttack: (who: Name, target: Name, faces: number[], total: number, defense: number, outcome: Words) =>
    `${who} rolls ${rolled(faces)} to attack ${target}, making ${total} against ${defense}: ${outcome}`,
  facesArea: (who: Name, total: number, defense: number, outcome: Words) =>
    `${who} faces the same attack, ${total} against ${defense}: ${outcome}`,
  critical: (face: number) => `The ${face} hits whatever the Defense, and costs at least 1 life`,
  margin: () => 'attack total less defense total',
  leastMargin: () => 'a critical has a margin of at least 0',
  leastArmor: () => 'Armor is never below 0',
  leastLoss: (least: number) => `the loss is at least ${least}`,

  // Reactions
  askReaction: (who: Name, attacker: Name) => `How does ${who} react to the attack of ${attacker}?`,
  askDodge: (who: Name, total: number) => `Does ${who} dodge an area attack with a total of ${total}?`,
  reaction: (kind: keyof typeof REACTIONS) => REACTIONS[kind],
  reacts: (who: Name, kind: 'dodge' | 'counterattack') => `${who} declares a ${kind}`,
  mustDodge: (who: Name, dice: Words, defense: number, total: number) =>
    `${who} dodges, adding ${dice} to Defense ${defense} against an attack total of ${total}`,
  cannotCounter: (who: Name, manner: 'shot' | 'area') =>
    `${who} cannot counterattack ${manner === 'shot' ? 'a shot' : 'an area attack aimed at another'}`,
  freeCounterChain: (who: Name) => `${who} cannot answer a counterattack with one that costs no AP`,
  losesCounterattack: (who: Name) => `${who} cannot strike back, as the attack did harm before Armor`,
  askStrike: (who: Name, target: Name) => `Does ${who} strike back at ${target}?`,
  strikeBack: (penalty: number) => `Attack at ${signed(penalty)}`,
  decline: () => 'Do not attack',
  strikesBack: (who: Name, target: Name, does: boolean) =>
    `${who} ${does ? 'strikes' : 'does not strike'} back at ${target}`,

  // Moving
  goes: (who: Name, kind: 'walk' | 'run', x: number, y: number) => `${who} ${kind}s to ${point(x, y)}`,
  runBends: (who: Name) => `${who} must run in one straight line`,
  hasMoved: (who: Name, moves: Words[]) => `${who} has already moved this round: ${listOf(moves)}`,
  charges: (who: Name, target: Name) => `${who} charges ${target}`,
  alreadyTouches: (who: Name, target: Name) => `${who} cannot charge ${target}, which it already touches`,
  endsShort: (who: Name, target: Name) => `${who} would not end its charge in contact with ${target}`,

  // Escape, Seek and hiding
  usualFace: (test: Words) => `what ${test} needs`,
  mustPass: (who: Name, test: Words, face: number, dice: Words) =>
    face > 10
      ? `${who} would need ${face} on ${dice} for ${test}, and so cannot pass`
      : `${who} passes ${test} with ${onFace(face)} on ${dice}`,
  tests: (who: Name, test: Words, faces: number[], needed: number, passes: boolean) =>
    `${who} rolls ${rolled(faces)} for ${test}, needing ${needed}: ${passes ? 'passed' : 'failed'}`,
  triesToEscape: (who: Name) => `${who} tries to escape`,
  mustEscape: (who: Name, enemies: Name[]) =>
    `${who} is engaged with ${listOf(enemies)}, and must escape before moving`,
  notEngaged: (who: Name) => `${who} is not engaged, and has nothing to escape from`,
  isFree: (who: Name) => `${who} is free to move this round`,
  seeks: (who: Name) => `${who} seeks`,
  hasSought: (who: Name) => `${who} has already sought this round`,
  findsNobody: (who: Name, zone: number) => `${who} reveals nobody within ${inches(zone)}`,
  beyondZone: (target: Name, distance: number) =>
    `No roll can reveal ${target}: at ${inches(distance)} it is outside the control zone`,
  isHidden: (who: Name) => `${who} is hidden, and no enemy can target it`,
  hides: (who: Name) => `${who} is now hidden`,
  isRevealed: (who: Name) => `${who} is no longer hidden`,

  // Specials
  special: (special: Name): string => special,
  withSpecial: (action: Words, special: Name) => `${action} with ${special}`,
  usesSpecial: (who: Name, special: Name, targets: Name[]) =>
    `${who} uses ${special}${targets.length > 0 ? ` on ${listOf(targets)}` : ''}`,
  wrongKind: (special: Name, kind: string) => `${special} is a special of the kind "${kind}", which does not fit here`,
  meleeOnly: (special: Name) => `${special} is a melee attack, and needs contact`,
  limitReached: (who: Name, special: Name, limit: 'round' | 'game') =>
    `${who} has already used ${special} this ${limit}`,
  mustBeHidden: (who: Name, special: Name) => `${who} must be hidden to use ${special}`,
  areaCovers: (center: Name, radius: number, covered: Name[]) =>
    `The area within ${inches(radius)} of ${center} takes in ${covered.length > 0 ? listOf(covered) : 'nobody'}`,
  needsUpkeep: (special: Name, ap: number) =>
    `${special} lasts while ${ap} AP ${ap === 1 ? 'is' : 'are'} paid at each round's start`,
  lastsWhilePaid: (ability: Words, ap: number) =>
    `${ability} lasts as long as its user pays ${ap} AP at each round's start`,
  whetherToKeepUp: (who: Name, ability: Words) => `Does ${who} keep up ${ability}?`,
  paysUpkeep: (who: Name, ability: Words) => `${who} keeps up ${ability}`,
  letsEnd: (who: Name, ability: Words) => `${who} does not keep up ${ability}, so its effects end`,
  needsContact: (ability: Words) => `${ability} is a melee attack, and needs contact`,
  criticalBy: (face: number, ability: Words) =>
    `With ${ability}, the ${face} hits whatever the Defense, and costs at least 1 life`,
  askUpkeep: (who: Name, special: Name) => `Does ${who} keep up ${special}?`,
  keepUp: () => 'Pay the upkeep',
  letEnd: () => 'Let it end',
  keepsUp: (who: Name, special: Name) => `${who} keeps up ${special}`,
  specialEnds: (who: Name, special: Name) => `${who} does not keep up ${special}, so its effects end`,

  // States, innate abilities and rounds
  hasState: (who: Name, state: Words, level: number) => `${who} has ${state} at level ${level}`,
  stateEnds: (who: Name, state: Words) => `${state} ends for ${who}`,
  wardsOff: (who: Name, state: Words) => `${who} is immune to ${state}`,
  isForbidden: (who: Name, deed: keyof typeof DEEDS, cause: Words) => `${who} cannot ${DEEDS[deed]}: ${cause}`,
  mustRollDoom: (who: Name, face: number) => `${who} rolls a d10 for Doom, and is removed on ${face} or more`,
  rollsDoom: (who: Name, face: number, fatal: number) =>
    `${who} rolls ${face} for Doom, where ${fatal} or more is fatal`,
  recovers: (who: Name, ap: number, most: number) => `${who} recovers, and has ${ap} AP of ${most}`,
  hasGnosis: (side: Name, points: number) => `${side} has ${counted(points, 'point')} of Gnosis`,
  askGnosis: (who: Name, roll: Words, points: number) =>
    `Does ${who} spend Gnosis on its ${roll} roll, with ${counted(points, 'point')} in hand?`,
  keepGnosis: () => 'Spend none',
  addDie: () => 'Spend a point for another die',
  spendsGnosis: (who: Name, left: number) => `${who} spends a point of Gnosis, leaving ${left}`,
};
