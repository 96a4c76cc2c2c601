import { english } from '../../engine/sentences/grammar.ts';
import type { Name, Words } from '../../engine/sentences/phrase.ts';

const { listOf, counted, aside } = english;

const WITHDRAWN: Record<string, string> = { action: 'action', result: 'proposal', takeback: 'request', call: 'call' };
const REASONS = new Map([
  ['rounds', 'the last round has ended'],
  ['scored', 'scored as it stood'],
]);

export const en = {
  side: (side: Name, label: string) => `${side}${aside(label)}`,
  judge: (label: string) => `The judge${aside(label)}`,
  server: () => 'The server',
  youPlay: (side: Name, label: string) => `You play ${side}${aside(label)}`,
  youJudge: (label: string) => `You are the judge${aside(label)}`,
  youWatch: (label: string) => `You are a spectator${aside(label)}`,

  mustAgree: (sides: Name[], matter: Words) => `${listOf(sides)}, or the judge, must agree to ${matter}`,
  // Only stored events still name it.
  theDeclaration: () => 'what this action declares',
  theStatements: (stated: Words[]) => `what this action declares: ${listOf(stated)}`,
  moreStatements: (count: number) => `${count} more`,
  theTakeback: (seq: number) => `going back to event ${seq}`,
  theStart: () => 'starting the round while models are in reserve',
  startDeclined: () => 'The start was not agreed, so there is time to place more models',
  theResult: (result: Words) => `the result: ${result}`,
  actionDeclined: () => 'The declaration was not agreed, so the action is dropped at no cost',
  stalled: () => 'Umpire could not finish this action. Its dice stand; a judge must cancel it and correct the board',

  wins: (side: Name) => `${side} wins`,
  draw: () => 'a draw',
  void: () => 'the game is void',
  result: (outcome: Words, scores: string, reason: string) =>
    `${outcome}${scores && `, ${scores}`}${aside(REASONS.get(reason) ?? reason)}`,

  creates: (who: Words) => `${who} creates the game`,
  rolls: (who: Words, die: number, label: string, faces: number[]) =>
    `${who} rolls ${faces.length}d${die} for "${label}": ${faces.join(', ')}`,
  recordsDice: (who: Words, die: number, label: string, faces: number[]) =>
    `${who} records a real ${faces.length}d${die} for "${label}": ${faces.join(', ')}`,
  addsNonce: (who: Words) => `${who} adds a nonce to the dice`,
  notes: (who: Words, text: string) => `${who} notes: "${text}"`,
  callsJudge: (who: Words, text: string) => `${who} calls a judge: "${text}"`,
  rules: (who: Words, text: string) => `${who} rules: "${text}"`,
  corrects: (who: Words, reason: string) => `${who} corrects the board: "${reason}"`,
  reverts: (who: Words, seq: number, reason: string) => `${who} puts the board back to event ${seq}: "${reason}"`,
  cancels: (who: Words, reason: string) => `${who} cancels what was pending: "${reason}"`,
  cancelsOutdated: (version: number) =>
    `The pending action is cancelled: it began under version ${version} of the rules`,
  proposes: (who: Words, result: Words) => `${who} proposes a result: ${result}`,
  agrees: (who: Words) => `${who} agrees`,
  declinesResult: (who: Words) => `${who} declines the result`,
  settles: (who: Words, result: Words) => `${who} settles the result: ${result}`,
  accepts: (who: Words, result: Words) => `${who} accepts the result: ${result}`,
  concedes: (who: Words, outcome: Words) => `${who} concedes: ${outcome}`,
  asksTakeback: (who: Words, seq: number, reason: string) => `${who} asks to go back to event ${seq}${aside(reason)}`,
  takesBack: (who: Words, seq: number) => `${who} agrees, and the game goes back to event ${seq}`,
  declinesTakeback: (who: Words) => `${who} declines the takeback`,
  withdraws: (who: Words, what: string, seq: number) => `${who} withdraws the ${WITHDRAWN[what]} of event ${seq}`,
  submitsForce: (side: Name) => `The force of ${side} is in`,
  showsForces: () => 'All forces are in, and are shown',
  reverted: (seq: number) => `Undone by event ${seq}`,
  seals: (who: Words) => `${who} seals the game and reveals its seed`,

  game: (id: string, status: string, seq: number) => `Game ${id} is ${status}, after ${counted(seq, 'event')}`,
  resultIs: (result: Words) => `Result: ${result}`,
  turnOf: (round: number, side: Name) => `Round ${round}: ${side} to act`,
  beforeRound: (round: number) => `Round ${round} has yet to start`,
  waitsFor: (sides: Name[]) => `Waiting for ${listOf(sides)}`,
  waitsForForces: (sides: Name[]) => `Waiting for the forces of ${listOf(sides)}`,
  openCalls: (count: number) => `${counted(count, 'open call')} for a judge`,
  scoresAre: (scores: string) => `Score: ${scores}`,
  answerTo: (seq: number) => `Send the answer with "to": ${seq}`,
  nothingListed: () => 'There are none',
  nextPage: (cursor: string) => `For more, add cursor=${cursor}`,
  dieStats: (die: number, count: number, mean: number, expected: number) =>
    `d${die}: ${counted(count, 'roll')}, mean ${mean} against an expected ${expected}`,

  valid: () => 'The export is valid',
  invalid: () => 'The export is NOT valid',
  firstBad: (seq: number) => `The first bad event is ${seq}`,
  formatHolds: () => 'It is an export of format 1',
  formatBroken: (pointer: string) => `It is not an export of format 1${aside(pointer)}`,
  unreadable: () => 'The file is too damaged for this check',
  signatureHolds: () => 'A trusted key signed exactly this file',
  signatureBroken: () => 'The signature does not fit the file',
  signerUnknown: () => 'The key that signed it is not a trusted one',
  chainHolds: (events: number) => `The hash chain holds over ${counted(events, 'event')}`,
  chainBroken: (seq: number) => `Event ${seq} does not fit its hash, or its place in the chain`,
  notSealed: () => 'The seed is secret until the game is sealed',
  seedHolds: () => 'The seed is the one committed to in event 1',
  seedBroken: () => 'The seed is not the one committed to in event 1',
  diceHold: (dice: number) => `Every server die follows from the seed (${dice} in all)`,
  dieBroken: (seq: number) => `A die of event ${seq} is not the one that the seed gives`,
  boardHolds: () => 'The events rebuild the board and the result',
  boardBroken: () => 'The events do not rebuild the game as the file shows it',
  patchBroken: (seq: number) => `Event ${seq} does not apply to the game before it`,
  rulingsHold: (count: number) => `Every action, answer, correction and result replays alike (${count} in all)`,
  rulingBroken: (seq: number) => `The rules give another ruling for event ${seq}`,
  rulingDiffers: (seq: number, where: string, recorded: string, replayed: string) =>
    `The rules give another ruling for event ${seq}: at ${where} it has ${recorded}, and they give ${replayed}`,
  replayRefused: (seq: number, cause: Words) => `The rules do not take event ${seq}${aside(cause)}`,
  unknownRules: (seq: number) => `Event ${seq} names rules that this release does not have. A later one may have them`,
  versionFalls: (seq: number) => `Event ${seq} names an older version of the rules than the game had reached`,
  clockDiffers: (seq: number) => `The clock in event ${seq} is not what the recorded times give`,
  timeoutMissed: (seq: number) => `A clock had run out before event ${seq}, with no timeout`,
  timeoutEarly: (seq: number) => `The clock had not run out at event ${seq}`,
  tooLongUntrusted: () => 'A file this long is replayed only under a trusted signature',
};
