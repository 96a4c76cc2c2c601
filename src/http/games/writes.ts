/** The routes that add an event. */
import type { FastifyInstance } from 'fastify';
import type { TSchema } from 'typebox';
import type { Ruleset } from '../../engine/ruleset.ts';
import { action } from '../../games/commands/action.ts';
import { answer as answerCommand } from '../../games/commands/answer.ts';
import type { Command } from '../../games/commands/command.ts';
import { correction } from '../../games/commands/correction.ts';
import { result, seal } from '../../games/commands/result.ts';
import { freeRoll, nonce, note } from '../../games/commands/table-talk.ts';
import { spokenEvent } from '../../games/present/spoken.ts';
import { eventText } from '../../games/present/text.ts';
import { Refusal } from '../../games/refusal.ts';
import * as bodies from '../../games/schemas/requests.ts';
import { gameVoice } from '../../games/sentences/tell.ts';
import { spokenViolations } from '../../present/spoken.ts';
import { answer, languageOf, PlainQuery } from '../negotiate.ts';
import { Problem } from '../problems.ts';
import { gameGuard, type Hall, retryKeyOf } from './access.ts';
import { creates, gameOperation, gamePath, WriteHeaders } from './describe.ts';
import { etagOf, matches } from './etag.ts';

interface WriteRoute {
  path: string;
  name: string;
  summary: string;
  description: string;
  command: Command<never>;
  body: TSchema;
  example: object;
}

const routesOf = (ruleset: Ruleset): WriteRoute[] => [
  {
    path: '/actions',
    name: 'take*Action',
    summary: 'Take an action',
    description: "For the actor's side or the judge. An illegal action is 422 with `violations`, and stores nothing.",
    command: action,
    body: bodies.gameActionSchema(ruleset),
    example: { action: { type: 'start-round' } },
  },
  {
    path: '/answers',
    name: 'answer*Question',
    summary: 'Answer what is pending',
    description: 'For the side asked or the judge: a choice, real dice, or consent.',
    command: answerCommand,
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
    path: '/seal',
    name: 'seal*Game',
    summary: 'Seal a finished game',
    description: 'For the judge. It makes the game final and reveals its seed.',
    command: seal,
    body: bodies.SealSchema,
    example: {},
  },
];

export function writeRoutes(app: FastifyInstance, hall: Hall, ruleset: Ruleset, eventSchema: TSchema): void {
  for (const { path, name, summary, description, command, body, example } of routesOf(ruleset)) {
    const schema = {
      ...gameOperation(ruleset, name, summary, description),
      headers: WriteHeaders,
      querystring: PlainQuery,
      body,
      response: creates('The event that it made', eventSchema),
    };
    const config = { optionalBody: command === seal, examples: () => ({ requests: { typical: { value: example } } }) };
    app.post(
      gamePath(ruleset, path),
      { schema, config, ...gameGuard(hall, ruleset, command.roles) },
      async (request, reply) => {
        const { admission, headers } = request;
        const language = languageOf(request);
        const voice = gameVoice(ruleset, language);
        const expects = (seq: number) => matches(headers['if-match'], seq);
        const write = {
          ruleset,
          by: admission.by,
          command,
          body: request.body as never,
          key: retryKeyOf(request),
          expects,
        };
        const { event, board, isRepeat } = await hall.writer.write(admission, write).catch((error) => {
          if (!(error instanceof Refusal)) throw error;
          throw new Problem(error.code, error.message, { violations: spokenViolations(error.violations, voice) });
        });
        if (!isRepeat) hall.metrics.events.inc({ ruleset: ruleset.id, type: event.type });
        reply.code(201).header('etag', etagOf(event.seq));
        return answer(reply, spokenEvent(event, voice, board), (json) => eventText(json, { ruleset, language }));
      },
    );
  }
}
