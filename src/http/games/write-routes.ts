/** Each route that adds an event, with its command and what OpenAPI says of it. */

import type { TSchema } from 'typebox';
import type { Ruleset } from '../../engine/ruleset.ts';
import { action } from '../../games/commands/action.ts';
import { answer } from '../../games/commands/answer.ts';
import type { Command } from '../../games/commands/command.ts';
import { correction } from '../../games/commands/correction.ts';
import { force } from '../../games/commands/force.ts';
import { freeRoll } from '../../games/commands/free-roll.ts';
import { nonce } from '../../games/commands/nonce.ts';
import { note } from '../../games/commands/note.ts';
import { result } from '../../games/commands/result.ts';
import { seal } from '../../games/commands/seal.ts';
import { setClock } from '../../games/commands/set-clock.ts';
import { takeback } from '../../games/commands/takeback.ts';
import { withdrawal } from '../../games/commands/withdrawal.ts';
import { ClockChangeSchema } from '../../games/schemas/clock.ts';
import * as bodies from '../../games/schemas/requests.ts';

export interface WriteRoute {
  path: string;
  name: string;
  summary: string;
  description: string;
  command: Command<never>;
  body: TSchema;
  example: object;
  isBodyOptional?: true;
  givesRuling?: true;
}

export const writeRoutesOf = (ruleset: Ruleset): WriteRoute[] => [
  {
    path: '/actions',
    name: 'take*Action',
    summary: 'Take an action',
    description: "For the actor's side or the judge. An illegal action is 422 with `violations`, and stores nothing.",
    command: action,
    givesRuling: true,
    body: bodies.gameActionSchema(ruleset),
    example: { action: { type: 'start-round' } },
  },
  {
    path: '/answers',
    name: 'answer*Question',
    summary: 'Answer what is pending',
    description: 'For the side asked or the judge: a choice, real dice, or consent.',
    command: answer,
    givesRuling: true,
    body: bodies.GameAnswerSchema,
    example: { to: 7, accept: true },
  },
  {
    path: '/rolls',
    name: 'roll*Dice',
    summary: 'Roll dice outside the rules',
    description: "For a side or the judge. With `faces`, it records real dice in place of the server's.",
    command: freeRoll,
    body: bodies.FreeRollSchema,
    example: { die: 20, count: 2, label: 'Who deploys first' },
  },
  {
    path: '/nonces',
    name: 'add*Nonce',
    summary: 'Mix a nonce into the dice',
    description:
      'Once for each side. It enters every later die, so the server cannot have picked a seed that suits it.',
    command: nonce,
    body: bodies.NonceSchema,
    example: { nonce: 'b1946ac92492d234' },
  },
  {
    path: '/notes',
    name: 'add*Note',
    summary: 'Add a note or call a judge',
    description: 'For a side or the judge, whatever the status of the game.',
    command: note,
    body: bodies.NoteSchema,
    example: { kind: 'judge-call', text: 'Does the ruin block sight?' },
  },
  {
    path: '/corrections',
    name: 'correct*Game',
    summary: 'Correct the game',
    description: 'For the judge. Nothing is erased: a revert is a new event, and its dice are not rolled again.',
    command: correction,
    body: bodies.CorrectionSchema,
    example: { reason: 'The model was nudged', patch: [{ op: 'replace', path: '/models/0/x', value: 10.5 }] },
  },
  {
    path: '/result',
    name: 'give*Result',
    summary: 'Give the result',
    description: "The judge's result and a concession stand at once. Any other from a side waits for consent.",
    command: result,
    body: bodies.NewResultSchema,
    example: { winner: 'red', scores: { red: 7, blue: 4 }, reason: 'Time was called' },
  },
  {
    path: '/forces',
    name: 'submit*Force',
    summary: 'Submit a force',
    description:
      'For a side or the judge, in a game with a `limit` or a `scenario`. It is secret, and may be replaced, until all are in.',
    command: force,
    body: bodies.gameForceSchema(ruleset),
    example: { models: ruleset.examples[0]?.request.board.models.slice(0, 1) },
  },
  {
    path: '/takebacks',
    name: 'askFor*Takeback',
    summary: 'Ask for a takeback',
    description: 'For a side. The others accept or decline by an answer. Dice that were drawn are never used again.',
    command: takeback,
    body: bodies.TakebackSchema,
    example: { reason: 'I moved the wrong model' },
    isBodyOptional: true,
  },
  {
    path: '/withdrawals',
    name: 'withdraw*Request',
    summary: 'Withdraw what you asked for',
    description: 'For a side: its own declaration, proposed result, request for a takeback, or call for a judge.',
    command: withdrawal,
    body: bodies.WithdrawalSchema,
    example: { of: 7 },
  },
  {
    path: '/clock',
    name: 'set*Clock',
    summary: 'Set, pause or resume the clock',
    description: 'For the judge. It also gives a clock to a game that has none.',
    command: setClock,
    body: ClockChangeSchema,
    example: { paused: true, reason: 'Lunch' },
  },
  {
    path: '/seal',
    name: 'seal*Game',
    summary: 'Seal a finished game',
    description: 'For the judge. It makes the game final and reveals its seed.',
    command: seal,
    body: bodies.SealSchema,
    example: {},
    isBodyOptional: true,
  },
];
