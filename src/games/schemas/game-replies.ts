/** The replies that hold events or a ruleset's board. */
import type { Ruleset } from '../../engine/ruleset.ts';
import { NeedSchema, rulingSchema, warnings } from '../../engine/schemas/replies.ts';
import { flag, integer, many, open, optional, returned, text } from '../../input/vocabulary.ts';
import { EVENT_TYPES } from '../state.ts';
import {
  AuthorSchema,
  eventRollFields,
  exportedFields,
  GameResultSchema,
  GameRollSchema,
  MusterSchema,
  mapOf,
  revertedBy,
  summaryFields,
  TokensSchema,
  timestamp,
} from './replies.ts';
import { AnyJson } from './requests.ts';

const data = (about: string) => optional(mapOf(true, about));

const StoredOperationSchema = open(
  { op: text(), path: text(), value: optional(AnyJson) },
  { title: 'StoredPatchOperation', description: 'As in RFC 6902.' },
);

const EnvelopeSchema = open(
  {
    commitments: many(text(), 'For each answer, the SHA-256, in hex, of the RFC 8785 form of `{id, answer, salt}`.'),
    contents: text('Only the server can read it.'),
  },
  { title: 'Envelope', description: 'The answers of this request that the rules have not read.' },
);

const OpenedAnswerSchema = open(
  { seq: integer('The event of its envelope.'), id: text(), answer: AnyJson, salt: text() },
  { title: 'OpenedAnswer', description: 'An answer sent ahead that the rules read in this event.' },
);

const PayloadSchema = open(
  {
    rulesetVersion: integer(),
    request: data('Of an action or an answer, as it was read, but for the answers in `envelope`.'),
    ruling: data('The ruling as data, in no language.'),
    patch: optional(many(StoredOperationSchema, 'The change to the board.')),
    rolls: optional(many(open(eventRollFields, { title: 'EventRoll' }), 'The dice that this event added.')),
    waiting: data('What the game waits for after this event, as data.'),
    result: optional(GameResultSchema),
    dropped: optional(many(text(), 'Answers sent ahead that the rules forbade when their moment came.')),
    envelope: optional(EnvelopeSchema),
    opened: optional(many(OpenedAnswerSchema)),
    board: data('Only in event 1, beside the id, ruleset, dice mode, commitment, `ref` and `meta`.'),
    text: optional(text('Of a note.')),
    kind: optional(text('Of a note.')),
    replyTo: optional(integer()),
    label: optional(text('Of a free roll.')),
    nonce: optional(text()),
    reason: optional(text('For a correction or a takeback.')),
    revertTo: optional(integer()),
    cancel: optional(flag()),
    corrected: optional(integer("How many operations of `patch` are the judge's, where the rules added others.")),
    seed: optional(text('Of a seal.')),
    scoreNow: optional(flag('The rules worked out this result.')),
    toAct: optional(many(text(), 'Between turns, the sides that must act on the board that this event leaves.')),
    costsLeft: data('Of an event that leaves a result: the cost that each side has left, by side id.'),
    clock: data('In a timed game, the clock as this event left it.'),
    change: data("The judge's change to the clock."),
    expired: optional(text('Of a timeout: `sideSeconds`, `answerSeconds` or `endsAt`.')),
    sides: optional(many(text(), 'Whose time ran out.')),
    callsJudge: optional(flag('The timeout is a call for a judge.')),
    of: optional(integer('What a withdrawal withdraws.')),
    what: optional(text('Of a withdrawal: `action`, `result`, `takeback` or `call`.')),
    forces: optional(MusterSchema),
    side: optional(text('Whose force it is.')),
    awaiting: optional(many(text(), 'The sides that have yet to submit a force.')),
    force: data('The last force to come in. The others are in `opened`.'),
  },
  { title: 'Payload', description: "Its fields depend on the event's `type`." },
);

const eventFields = {
  seq: integer('Counts from 1, with no gaps.'),
  type: text(`Today ${EVENT_TYPES.map((type) => `\`${type}\``).join(', ')}.`),
  at: timestamp('When it was stored.'),
  by: AuthorSchema,
  payload: PayloadSchema,
  prev: text('The hash of the event before; 64 zeros for event 1.'),
  hash: text('The SHA-256, in hex, of the RFC 8785 form of the six fields above.'),
};

export const ExportSchema = open(
  {
    format: integer('1.'),
    at: timestamp('When it was exported.'),
    game: open({ ...exportedFields, board: mapOf(true, 'The board after the last event.') }, { title: 'ExportedGame' }),
    events: many(open(eventFields, { title: 'StoredEvent' })),
    publicKey: text('Ed25519, in hex.'),
    signature: text('In hex, over the RFC 8785 form of all the other fields.'),
  },
  { title: 'Export', description: 'A whole game, signed.' },
);

export function gameReplySchemas({ prefix, schemas }: Ruleset) {
  const pending = open(
    {
      seq: integer('Send it as `to`.'),
      need: NeedSchema,
      awaiting: optional(many(text(), 'The sides whose consent is still missing.')),
      action: optional(returned(schemas.action)),
      result: optional(GameResultSchema),
      revertTo: optional(integer('The event that a takeback would go back to.')),
      setAside: optional(
        open(
          { seq: integer(), need: NeedSchema },
          { title: 'SetAside', description: 'The question that an offer interrupts. To answer it declines the offer.' },
        ),
      ),
    },
    {
      title: `${prefix}Pending`,
      description: 'What the game waits for: about an `action`, or an offer of a `result` or a takeback.',
    },
  );
  const gameFields = { ...summaryFields, board: returned(schemas.board), pending: optional(pending) };
  return {
    game: open(gameFields, { title: `${prefix}Game` }),
    createdGame: open({ ...gameFields, tokens: TokensSchema, warnings }, { title: `${prefix}CreatedGame` }),
    event: open(
      {
        ...eventFields,
        text: text('What happened, in the language asked for.'),
        ruling: optional(rulingSchema(prefix, schemas.board)),
        rolls: optional(many(GameRollSchema)),
        pending: optional(pending),
        ahead: data('The answers in its `envelope`, by choice id. Only their sender gets them.'),
        revertedBy,
        warnings,
      },
      {
        title: `${prefix}Event`,
        description:
          '`text`, `ruling`, `rolls`, `pending`, `ahead`, `revertedBy` and `warnings` are made for the reader, and not hashed.',
      },
    ),
  };
}
