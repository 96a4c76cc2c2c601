/** Sentences carry no full stop, so that they can be joined. Stored games refer to their names and arguments. */
import type { LastingModifier } from '../game.ts';
import type { Outcome } from '../play/record.ts';
import { english } from './grammar.ts';
import type { Name, Words } from './phrase.ts';

const { aside, counted, inches, listOf, point, signed } = english;

type Lasts = LastingModifier['lasts'];
type Ending = 'elimination' | 'rounds';

const LASTS = { activation: 'until its activation ends', round: 'this round', game: 'for the game' };

const OUTCOMES = {
  critical: 'a critical hit',
  hit: 'a hit',
  miss: 'a miss',
  pass: 'passed',
  fail: 'failed',
  malfunction: 'a malfunction',
};

const roughly = (rough: Name[]) => (rough.length > 0 ? `, counting ${listOf(rough)} double` : '');

export const en = {
  // Measuring, sight and cover
  distance: (from: Name, to: Name, distance: number) =>
    distance === 0 ? `${from} is in contact with ${to}` : `${from} is ${inches(distance)} from ${to}`,
  range: (distance: number) => `a distance of ${inches(distance)}`,
  sight: (hasSight: boolean): string => (hasSight ? 'a line of sight' : 'no line of sight'),
  hasSight: (who: Name, cover: Words) => `${who} has a line of sight, with ${cover}`,
  noSight: (who: Name, mark: Name, blockers: Name[]) =>
    `${who} cannot see ${mark}${blockers.length > 0 ? ` past ${listOf(blockers)}` : ', as the players declared'}`,
  startsInside: (pieces: Name[]) => `Nobody is spared behind ${listOf(pieces)}, since the area spreads from inside it`,
  sheltered: (who: Name, pieces: Name[]) => `${who} is spared behind ${listOf(pieces)}`,
  friendsOnTarget: (friends: Name[]) => `${listOf(friends)} in contact with the target`,

  // Moving
  moves: (who: Name, distance: number, x: number, y: number, rough: Name[]) =>
    `${who} moves ${inches(distance)} to ${point(x, y)}${roughly(rough)}`,
  movesFreely: (who: Name, ability: Words) => `${who} is not hindered on the way: ${ability}`,
  pushed: (who: Name, distance: number, wasStopped: boolean) =>
    `${who} is pushed ${inches(distance)}${wasStopped ? ', until something stops it' : ''}`,
  setsOutFor: (who: Name, x: number, y: number) => `${who} sets out for ${point(x, y)}`,
  stoppedAt: (who: Name, x: number, y: number) => `${who} is stopped on the way, and ends at ${point(x, y)}`,
  engages: (who: Name, enemies: Name[]) => `${who} is now engaged with ${listOf(enemies)}`,
  movesTooFar: (who: Name, needed: number, allowed: number, rough: Name[]) =>
    `${who} would move ${inches(needed)}${roughly(rough)}, but may move ${inches(allowed)}`,
  cutsTerrain: (who: Name, pieces: Name[]) => `${who} would cut into impassable terrain: ${listOf(pieces)}`,
  cutsEnemies: (who: Name, enemies: Name[]) => `${who} would pass through an enemy: ${listOf(enemies)}`,
  endsOnBases: (who: Name, others: Name[]) => `${who} would overlap ${listOf(others)}`,
  leavesTable: (who: Name) => `${who} would be off the table`,
  toPoint: (x: number, y: number) => `to ${point(x, y)}`,
  intoContact: (target: Name) => `into contact with ${target}`,
  hasPath: (who: Name, where: Words, length: number, rough: Name[]) =>
    `${who} can move ${where} by a path of ${inches(length)}${roughly(rough)}`,
  hasNoPath: (who: Name, where: Words) => `No legal path takes ${who} ${where} in one move`,
  placed: (who: Name, x: number, y: number) => `${who} is placed at ${point(x, y)}`,
  notInReserve: (who: Name) => `${who} is already on the table`,
  placesMidRound: () => 'Models are placed only between rounds',
  mayBePlaced: (who: Name) => `${who} is in reserve, and a "place" action sets it on the table`,
  mustDeploy: (side: Name) => `${side} has no model on the table: place one before the round starts`,
  placedInContact: (who: Name, enemies: Name[]) => `${who} would touch an enemy: ${listOf(enemies)}`,

  // Targets, action points and health
  isRemoved: (who: Name) => `${who} has been removed`,
  inReserve: (who: Name) => `${who} is in reserve`,
  notAnEnemy: (who: Name, target: Name) => `${target} is not an enemy of ${who}`,
  lacksAp: (who: Name, cost: number, ap: number) => `${who} needs ${cost} AP and has ${ap}`,
  spendsAp: (who: Name, cost: number, left: number) => `${who} spends ${cost} AP and has ${left} left`,
  losesAp: (who: Name, amount: number, left: number) => `${who} loses ${amount} AP and has ${left} left`,
  losesHealth: (who: Name, amount: Words, left: number) => `${who} loses ${amount} and has ${left} left`,
  regainsHealth: (who: Name, amount: Words, health: number) => `${who} regains ${amount} and has ${health}`,
  removed: (who: Name) => `${who} is removed`,

  // Effects and declarations
  gainsModifier: (who: Name, stat: Words, value: number, lasts: Lasts) =>
    `${who} has ${signed(value)} ${stat} ${LASTS[lasts]}`,
  lastingModifier: (who: Name, lasts: Lasts) => `an effect on ${who}, ${LASTS[lasts]}`,
  modifiersEnd: (who: Name, count: number) => `${who} is rid of ${counted(count, 'modifier')}`,
  modifiersReplaced: (who: Name, count: number) =>
    `The same effect does not add up: it replaces ${counted(count, 'modifier')} on ${who}`,
  declaresEffects: (who: Name, reason: string) => `The players declare an effect on ${who}${aside(reason)}`,
  declared: (stated: Words[]) => `The players declare ${listOf(stated)}`,
  declaredModifier: (reason: string) => `declared${reason && `: ${reason}`}`,
  statChange: (stat: Words, value: number, reason: string) => `${signed(value)} ${stat}${aside(reason)}`,
  statOf: (stat: Words, owner: Name) => `${stat} of ${owner}`,

  // Turns
  roundStarts: (round: number) => `Round ${round} starts`,
  playResumes: () => 'Play goes on from the corrected board',
  roundEnds: (round: number) => `Round ${round} ends`,
  roundUnderWay: (round: number) => `Round ${round} has not ended`,
  mustRollInitiative: (side: Name, die: number) => `${side} rolls a d${die} for initiative`,
  rollsInitiative: (side: Name, face: number, total: number) =>
    `${side} rolls ${face} for initiative${total === face ? '' : `, making ${total}`}`,
  initiativeTied: (sides: Name[]) => `${listOf(sides)} are tied and roll again`,
  winsInitiative: (side: Name) => `${side} has the initiative`,
  sideToAct: (side: Name) => `${side} activates a model next`,
  activates: (who: Name) => `${who} activates`,
  endsActivation: (who: Name) => `${who} ends its activation`,
  betweenRounds: () => 'No model acts between rounds: start the next one',
  anotherIsActive: (who: Name) => `${who} has not ended its activation`,
  otherSidesTurn: (side: Name) => `It is the turn of ${side}`,
  alreadyActivated: (who: Name) => `${who} has already activated this round`,
  linkedGoFirst: (linked: Name[]) => `The next to activate must be of the linked squad: ${listOf(linked)}`,
  wins: (side: Name, reason: Ending) =>
    `${side} wins ${reason === 'elimination' ? 'as the last side standing' : 'with the most left alive after the last round'}`,
  draw: (reason: Ending): string =>
    reason === 'elimination'
      ? 'Nobody is left alive, so it is a draw'
      : 'Scores are equal after the last round, so it is a draw',
  score: (side: Name, points: number) => `${side} ${points}`,
  withScores: (verdict: Words, scores: Words[]) => `${verdict} (${scores.join(', ')})`,
  gameIsScored: (round: number) => `The game is scored, as no round follows round ${round}`,
  gameIsOver: () => 'The game is over',

  // Warnings
  crossesItself: (piece: Name) => `The outline of ${piece} crosses or touches itself: check the order of its points`,
  overhangsTable: (piece: Name, overhang: number) => `${piece} reaches ${inches(overhang)} past the edge of the table`,
  standsInImpassable: (who: Name, pieces: Name[]) => `${who} stands in impassable terrain: ${listOf(pieces)}`,
  healthAboveMost: (who: Name, health: Words, most: number) => `${who} has ${health}, above its maximum of ${most}`,
  apAboveMost: (who: Name, ap: number, most: number) => `${who} has ${ap} AP, above its maximum of ${most}`,

  // Choices
  notAnOption: (choice: string, options: string[]) => `The answer to ${choice} must be one of: ${options.join(', ')}`,
  notWithin: (choice: string, radius: number, x: number, y: number) =>
    `The answer to ${choice} must be a point within ${inches(radius)} of ${point(x, y)}`,

  // Summaries
  anAction: () => 'An action',
  outcome: (outcome: Outcome) => OUTCOMES[outcome],
  hitsOf: (hits: number, rolls: number) => `${counted(hits, 'hit')} from ${counted(rolls, 'roll')}`,
  withOutcome: (headline: Words, outcome: Words) => `${headline}: ${outcome}`,
  alsoAttacks: (who: Name, targets: Name[]) => `${who} attacks ${listOf(targets)}`,
  harmed: (who: Name, amount: Words, isRemoved: boolean) =>
    `${who} loses ${amount}${isRemoved ? ' and is removed' : ''}`,
  andMore: (count: number) => `and ${counted(count, 'more change')}`,
  clauses: (clauses: Words[]) => clauses.join('; '),
  noHarm: () => 'No harm is done',
  illegal: (faults: number) => (faults === 1 ? 'Illegal' : `Illegal, for ${faults} reasons`),
  legal: (headline: Words, ap: number) => `Legal, for ${ap} AP: ${headline}`,
};
