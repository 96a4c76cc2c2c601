import Type, { type Static, type TSchema } from 'typebox';
import { flag, integer, many, number, open, optional, text, words } from '../../input/vocabulary.ts';
import { DICE_MODES, ROLES, STATUSES } from '../record.ts';
import { ClockSchema } from './clock.ts';

export const mapOf = <V>(value: TSchema | true, description: string) =>
  Type.Unsafe<Record<string, V>>({ type: 'object', additionalProperties: value, description });

export const timestamp = (description: string) => text({ format: 'date-time', description });

export const pageOf = <T extends TSchema>(title: string, item: T) =>
  open({ items: many(item), next: optional(text('Send it as `cursor` for the next page.')) }, { title });

export const AuthorSchema = open(
  {
    role: text('`side`, `judge` or `server`.'),
    side: optional(text()),
    label: optional(text('The label of the token.')),
    key: optional(text('The name of the API key, when one acted as judge.')),
  },
  { title: 'Author', description: 'Who made an event.' },
);

const LeftSchema = open(
  {
    models: integer('Those in reserve too.'),
    cost: number('As the rules score it: of those on the table, at what abilities make them worth.'),
  },
  { title: 'ModelsLeft' },
);

export const revertedBy = optional(integer('The `seq` of the revert or takeback that undid it.'));

export const GameResultSchema = open(
  {
    winner: optional(text()),
    draw: optional(flag()),
    void: optional(flag()),
    scores: optional(mapOf<number>(number(), 'By side id.')),
    reason: text(
      '`elimination`, `rounds`, `target`, `left-table`, `concession`, `time`, `scored`, or the words of whoever gave the result.',
    ),
    kind: optional(
      text(
        "Of a game's own result: `elimination`, `rounds`, `target`, `left-table`, `concession`, `time`, `agreed` or `judge`.",
      ),
    ),
    left: optional(
      mapOf<Static<typeof LeftSchema>>(LeftSchema, "Of a game's own result: what each side had left, by side id."),
    ),
  },
  { title: 'GameResult' },
);

export const eventRollFields = {
  index: integer('Counts every die of the game from 0, and is never reused.'),
  die: integer(),
  face: integer(),
  purpose: text('`free` for a roll outside the rules.'),
  side: optional(text("Absent only from a judge's free roll.")),
  model: optional(text()),
  label: optional(text('Of a free roll.')),
  source: words(DICE_MODES),
};

export const GameRollSchema = open(
  { ...eventRollFields, seq: integer(), revertedBy },
  { title: 'GameRoll', description: 'One die.' },
);

const FaceStatsSchema = open({ face: integer(), observed: integer(), expected: number() }, { title: 'FaceStats' });

const DieStatsSchema = open(
  {
    side: eventRollFields.side,
    die: integer(),
    count: integer(),
    mean: number(),
    expectedMean: number(),
    faces: many(FaceStatsSchema),
  },
  { title: 'DieStats', description: "One side's rolls of one die, beside what a fair die gives." },
);

export const RollStatsSchema = open({ items: many(DieStatsSchema) }, { title: 'RollStats' });

const firstFields = {
  id: text(),
  ruleset: text(),
  status: words(STATUSES),
  seq: integer('Its last event.'),
  result: optional(GameResultSchema),
  diceMode: words(DICE_MODES),
  commitment: text('The SHA-256 of the seed, in hex.'),
  ref: optional(text()),
  meta: optional(mapOf(true, 'As it was given.')),
  seed: optional(text('In hex, once the game is sealed.')),
};

export const MusterSchema = open(
  {
    limit: optional(number('What a force may cost.')),
    awaiting: many(text(), 'The sides that have yet to submit one.'),
  },
  { title: 'Muster', description: 'Of a game whose sides submit their own forces.' },
);

const standingFields = {
  sides: many(open({ id: text(), name: optional(text()) }, { title: 'GameSide' })),
  round: integer('0 before the first.'),
  waitingFor: many(text(), 'The ids of the sides that must act or answer.'),
  lastEventAt: timestamp('The time of its last event.'),
  openCalls: integer('The calls for a judge that none has answered.'),
  scores: optional(mapOf<number>(number(), "By side id, where the board's scenario can score.")),
  forces: optional(MusterSchema),
  clock: optional(ClockSchema),
};

export const summaryFields = { ...firstFields, ...standingFields };

/** An export of the first release does not say how the game stands. */
export const exportedFields = { ...firstFields, ...Type.Partial(Type.Object(standingFields)).properties };

export const GameSummarySchema = open(summaryFields, {
  title: 'GameSummary',
  description: 'A game without its board.',
});

export const TokensSchema = open(
  { sides: mapOf<string>(text(), 'By side id.'), judge: text(), spectator: text() },
  { title: 'Tokens', description: 'They are shown only here.' },
);

export const TokenSchema = open(
  { token: text('It is shown only here.'), role: words(ROLES), side: optional(text()), label: optional(text()) },
  { title: 'Token' },
);

export const GameRoleSchema = open(
  {
    role: words(ROLES),
    side: optional(text('For the role `side`.')),
    label: optional(text('The label of the token.')),
  },
  { title: 'GameRole', description: 'What a credential is in a game.' },
);

const AuditCheckSchema = open(
  {
    name: text('`format`, `signature`, `chain`, `seed`, `dice`, `board` or `rulings`.'),
    status: words(['passed', 'failed', 'unchecked']),
    seq: optional(integer('The first event that fails it.')),
    text: text('In the language asked for.'),
  },
  { title: 'AuditCheck' },
);

export const VerdictSchema = open(
  {
    valid: flag('No check failed. Some may be `unchecked`.'),
    checks: many(AuditCheckSchema),
    firstBadSeq: optional(integer('The first event that fails any check.')),
  },
  { title: 'Verdict' },
);

export const SigningKeySchema = open(
  {
    publicKey: text('Its 32 bytes, in hex.'),
    algorithm: text('`Ed25519`.'),
    createdAt: timestamp('When a server first used it.'),
    retired: flag('It signs nothing new.'),
  },
  { title: 'SigningKey' },
);

export const AnnouncementSchema = open(
  {
    type: text(),
    timestamp: timestamp('Of the event.'),
    data: open(
      {
        ...summaryFields,
        by: AuthorSchema,
        text: optional(text('Of a judge call, or the reason for a correction.')),
        expired: optional(text('Of a timeout: `sideSeconds`, `answerSeconds` or `endsAt`.')),
      },
      'The game as it was after the event. Of two messages about one game, the higher `seq` is the newer.',
    ),
  },
  { title: 'Announcement', description: 'The body of a webhook.' },
);
