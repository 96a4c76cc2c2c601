import Type, { type Static, type TSchema } from 'typebox';
import { flag, integer, many, number, open, optional, returned, text, words } from '../../input/vocabulary.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { COVERS, PointSchema } from './board.ts';
import { AnswerSchema, DiceSchema } from './requests.ts';

const Point = returned(PointSchema);
const rule = text('The id of a rule in the rulebook.');
const ability = optional(text('Under the rule `abilities`, the id of the definition that is at work.'));
const sentence = text('In the language asked for.');

const ModifierSchema = open(
  { rule, ability, value: number(), text: sentence },
  { title: 'Modifier', description: 'One term of a sum. Base stats are listed too.' },
);
const modifiers = many(ModifierSchema, 'Their sum is the number used.');

export const StepSchema = open(
  {
    type: text(
      'Today `roll`, `damage`, `heal`, `removed`, `template`, `move`, `measure`, `cover`, `ap`, `counter`, `modifier`, ' +
        '`turn`, `score`, `result` or `note`. Show the `text` of a type that you do not know.',
    ),
    rule,
    ability,
    text: sentence,
    model: optional(text('Who rolls, moves, pays or suffers.')),
    side: optional(text()),
    target: optional(text()),
    weapon: optional(text()),
    purpose: optional(text('What a roll is for.')),
    die: optional(integer('The sides of the die.')),
    faces: optional(many(integer())),
    modifiers: optional(modifiers),
    targetNumber: optional(number('On a d20, the highest face that passes; on a d10, the lowest.')),
    total: optional(number('The best face plus the modifiers.')),
    against: optional(open({ faces: many(integer()), modifiers, total: number() }, { title: 'Defense' })),
    outcome: optional(text('`critical`, `hit`, `miss`, `pass`, `fail` or `malfunction`.')),
    amount: optional(number('Health lost or regained, AP spent, points scored, or the new value of a counter.')),
    counter: optional(text()),
    objective: optional(text()),
    models: optional(many(text(), 'The models of all sides that counted toward `objective`.')),
    distance: optional(number('In inches.')),
    from: optional(Point),
    to: optional(Point),
    path: optional(many(Point, 'The points of a move, its start first.')),
    cover: optional(text()),
    terrain: optional(many(text(), 'The ids of the pieces concerned.')),
    shape: optional(text('The kind of template: `blast`, `spray`, `stream` or `area`.')),
    center: optional(Point),
    radius: optional(number()),
    direction: optional(number('Degrees from +x toward +y.')),
    outline: optional(many(Point, 'The corners of a template that is not round.')),
    covers: optional(many(text(), 'The models under a template, nearest the actor first.')),
  },
  { title: 'Step', description: 'One thing that happened, with the rule behind it.' },
);

const RollSchema = open(
  { purpose: text(), die: integer(), face: integer(), side: text(), model: optional(text()) },
  { title: 'Roll', description: 'One die.' },
);

export const ViolationSchema = open(
  {
    rule,
    ability,
    text: sentence,
    measured: optional(number('What was found.')),
    limit: optional(number('What the rule allows or asks.')),
    choice: optional(text('The id of the choice whose answer is forbidden.')),
    terrain: optional(many(text(), 'The pieces in the way.')),
    models: optional(many(text(), 'For a force: the ids of the models at fault.')),
    path: optional(many(Point, 'For a straight move: the shortest legal `path` to the same place.')),
  },
  { title: 'Violation', description: 'A broken rule.' },
);

export const ChoiceOptionSchema = open(
  {
    id: text('Send it as `option`, with any `special`, `weapon` and `mode` beside it here.'),
    text: sentence,
    ap: optional(integer()),
    special: optional(text()),
    weapon: optional(text()),
    mode: optional(text()),
  },
  { title: 'ChoiceOption' },
);

export const NeedSchema = open(
  {
    type: text('`roll` or `choice`; in a stored game also `consent`.'),
    side: text('Who must answer.'),
    model: optional(text()),
    text: sentence,
    rule: optional(rule),
    ability,
    purpose: optional(text()),
    die: optional(integer()),
    count: optional(integer('How many faces are missing from this roll.')),
    modifiers: optional(modifiers),
    targetNumber: optional(number()),
    from: optional(Point),
    id: optional(text('The key of the answer in `choices`.')),
    kind: optional(text()),
    options: optional(many(ChoiceOptionSchema, 'Only what is legal and affordable.')),
    within: optional(open({ x: number(), y: number(), radius: number() }, { title: 'Circle' })),
    default: optional(returned(AnswerSchema)),
  },
  { title: 'Need', description: 'The die or choice that a ruling waits for. A direction leads away `from` a point.' },
);

/** Options hold words, numbers or booleans, so their values are any JSON. */
export const OptionValue = Type.Unsafe<string | number | boolean>({ description: 'A word, a number or a boolean.' });

const HouseRulingSchema = open(
  { rule, option: text(), value: OptionValue },
  { title: 'HouseRuling', description: 'A house option that mattered here.' },
);

export const UnappliedSchema = open(
  {
    model: text(),
    modelName: optional(text("The model's name, where that is not its id.")),
    ability: text(),
    nearest: optional(text('The ability that was probably meant, if Umpire knows one like it.')),
    missing: optional(words(['number', 'keyword'], 'What `nearest` takes in brackets, and was printed without.')),
    leftOut: optional(many(text(), 'The parts that were not applied, of an ability that Umpire knows.')),
  },
  { title: 'Unapplied', description: 'An ability that Umpire did not apply, or applied only in part.' },
);

const WarningSchema = open(
  {
    code: text(
      'Today `self-crossing`, `off-table`, `in-impassable`, `above-maximum`, `no-zone`, `no-room` or `not-deployed`.',
    ),
    pointer: text('A JSON Pointer to the field, from `/board`.'),
    text: sentence,
  },
  { title: 'Warning', description: 'A likely slip in a board. The rules read the board as it is.' },
);

export const warnings = optional(
  many(WarningSchema, 'The first 20 about the board given. Absent when there are none.'),
);

const RulesetVersion = open(
  { id: text(), version: integer('Rises when a released ruling changes.') },
  { title: 'RulesetVersion' },
);

const violations = many(ViolationSchema, 'Every broken rule, when `illegal`.');
const caveats = { houseRulings: many(HouseRulingSchema), unapplied: many(UnappliedSchema), warnings };
const legality = words(['legal', 'illegal']);

const NextStepSchema = open(
  {
    step: text(
      'Today `start-deployment`, `deploy`, `arrive` (reserves may come on before the round starts), `start-round`, ' +
        '`activate` (a model is to be chosen), `act` (`model` goes on), `any` (a board without turns) or `over`. ' +
        'In a stored game, also `submit-force` and `answer`.',
    ),
    sides: many(text(), 'Who is awaited. Any one of them may act.'),
    model: optional(text('The model whose activation is under way.')),
  },
  { title: 'NextStep', description: 'Who must act next on a board, and what kind of step it is.' },
);

const PatchOperationSchema = open(
  {
    op: words(['add', 'remove', 'replace']),
    path: text('A JSON Pointer into the board.'),
    value: optional(Type.Unsafe<unknown>({ description: 'Any JSON value.' })),
  },
  { title: 'ReturnedPatchOperation', description: 'As in RFC 6902.' },
);

export const rulingSchema = <B extends TSchema>(prefix: string, board: B) =>
  open(
    {
      status: words(['resolved', 'pending', 'illegal']),
      ruleset: RulesetVersion,
      summary: text('One or two sentences.'),
      steps: many(StepSchema),
      rolls: many(RollSchema),
      dice: returned(DiceSchema),
      board: optional(returned(board)),
      patch: optional(
        many(PatchOperationSchema, 'On request, in place of `board`: what makes it of the board as it was sent.'),
      ),
      next: optional(NextStepSchema),
      violations: optional(violations),
      need: optional(NeedSchema),
      ...caveats,
      unused: optional(
        open(
          { faces: optional(many(integer())), choices: optional(many(text())) },
          { title: 'Unused', description: 'Sent and not needed.' },
        ),
      ),
    },
    {
      title: `${prefix}Ruling`,
      description: 'What happens. `board` and `next` come when `resolved`, `need` when `pending`.',
    },
  );

export const CheckSchema = open(
  {
    status: legality,
    ruleset: RulesetVersion,
    summary: sentence,
    violations,
    ap: integer('What the action costs.'),
    need: optional(NeedSchema),
    ...caveats,
  },
  { title: 'Check', description: 'Whether an action is legal, its cost and its first roll.' },
);

const ChanceSchema = open(
  {
    fraction: text('In lowest terms. Exact, but in an estimate the share of the samples.'),
    value: number('The nearest float.'),
  },
  { title: 'Chance' },
);

const ModelOddsSchema = open(
  {
    id: text(),
    name: optional(text()),
    loses: many(open({ amount: integer(), chance: ChanceSchema }, { title: 'Loss' }), 'Ascending; it sums to 1.'),
    expected: number('The mean loss.'),
    removed: ChanceSchema,
  },
  { title: 'ModelOdds' },
);

const AttemptSchema = open(
  {
    of: text('`hit`, `save`, `test`, `rally`, `augment`, `effect`, `resist`, `escape` or `seek`.'),
    text: text('What it is the chance of.'),
    chance: ChanceSchema,
  },
  {
    title: 'Attempt',
    description: 'The chance to show. Unlike `success`, it is absent where nothing can succeed or fail.',
  },
);

export const OddsSchema = open(
  {
    status: legality,
    ruleset: RulesetVersion,
    exact: flag('False only for an estimate, which comes if `estimate` was set and exact odds are too complex.'),
    samples: optional(integer('In an estimate, how many times the action was played.')),
    margin: optional(number('In an estimate, how far each chance may be from the true one, on the scale of 0 to 1.')),
    confidence: optional(number('In an estimate, the least probability that a given chance is within `margin`.')),
    success: optional(ChanceSchema),
    attempt: optional(AttemptSchema),
    models: many(ModelOddsSchema, 'Each model that can lose health.'),
    assumed: many(text(), 'The choices that took their default.'),
    assumptions: optional(many(open({ name: text(), text: text('The question.') }, { title: 'AssumedChoice' }))),
    violations: optional(violations),
    ...caveats,
  },
  { title: 'Odds', description: '`success` is the chance that the first attack hits or the test passes.' },
);

const Line = open({ from: Point, to: Point }, { title: 'Line' });

export const MeasurementSchema = open(
  {
    summary: sentence,
    distance: number('From base edge to base edge, or to the point.'),
    contact: flag(),
    sight: flag(),
    cover: words(COVERS, 'What counts against a shot by `from`.'),
    line: Line,
    sightLine: optional(Line),
    blockedBy: many(text(), 'Without sight, the ids of what is in the way.'),
    terrain: many(
      open({ id: text(), cover: words(COVERS), controlled: flag('So it is ignored.') }, { title: 'PieceBetween' }),
      'The pieces between the two.',
    ),
    houseRulings: caveats.houseRulings,
    warnings,
  },
  { title: 'Measurement', description: '`line` is the distance measured; `sightLine` is a clear line of sight.' },
);

export const FoundPathSchema = open(
  {
    found: flag('Whether one move can get there. `type`, `path` and `length` come only if so.'),
    summary: sentence,
    type: optional(text('The `type` of the action that takes this `path`.')),
    path: optional(many(Point, 'The points after the start, ready to post.')),
    length: optional(number('What it takes of the move, with rough ground counted double.')),
    warnings,
  },
  { title: 'FoundPath', description: 'The shortest legal path.' },
);

const GoalSchema = open(
  {
    type: text('Today `enemy`, `objective`, `zone` or `cover`.'),
    id: text("That of the model, the objective, the zone's side or the piece of terrain."),
    distance: number(
      'How far the model would then be from it, in a straight line; for a zone, from being wholly inside.',
    ),
  },
  { title: 'Goal', description: 'What an offered place or path is for.' },
);

const moveKind = {
  type: text(),
  ability: optional(text('The ability that is played as this move, in a game whose actions name it so.')),
  special: optional(text('The same, in a game whose actions name a `special`.')),
};

const ReachSchema = open(
  { ...moveKind, outlines: many(many(Point), 'Closed, and filled by the even-odd rule.') },
  { title: 'Reach', description: "Where the center of the model's base can end one kind of move." },
);

export const legalActionsSchema = <A extends TSchema>(prefix: string, action: A) =>
  open(
    {
      actions: many(
        open(
          {
            action: returned(action),
            ap: integer(),
            text: sentence,
            goal: optional(GoalSchema),
            odds: optional(OddsSchema),
          },
          { title: `${prefix}LegalAction` },
        ),
      ),
      moves: many(
        open(
          {
            actor: text(),
            ...moveKind,
            extra: optional(integer('What is paid of its variable cost.')),
            ap: integer(),
            maxDistance: number(),
          },
          { title: 'LegalMove' },
        ),
      ),
      next: NextStepSchema,
      refused: optional(
        many(
          open(
            { action: returned(action), text: sentence, violations: many(ViolationSchema) },
            { title: `${prefix}RefusedAction` },
          ),
          'With `actor`: the first 200 actions that it cannot take, and why.',
        ),
      ),
      reach: optional(many(ReachSchema, 'With `actor`: one for each kind of move that it can make.')),
      partial: optional(flag('The work ran out before all places, paths, outlines, reasons and odds were found.')),
      reserves: optional(
        many(
          open({ actor: text(), text: sentence }, { title: 'LegalReserve' }),
          'The models that a `place` action can set down now. Absent when there are none.',
        ),
      ),
      warnings,
    },
    { title: `${prefix}LegalActions`, description: 'What can be done now. Each `action` is ready to post.' },
  );

export type Goal = Static<typeof GoalSchema>;
export type NextStep = Static<typeof NextStepSchema>;
export type Roll = Static<typeof RollSchema>;
export type Chance = Static<typeof ChanceSchema>;
export const ForceCheckSchema = open(
  {
    legal: flag(),
    cost: number('What the force costs, with all that abilities change.'),
    limit: number(),
    summary: text(),
    violations: many(ViolationSchema, 'Every broken rule.'),
    unapplied: many(UnappliedSchema, 'Abilities that were not applied in full, and so may bear on the list.'),
  },
  { title: 'ForceCheck' },
);

export type HouseRuling = Static<typeof HouseRulingSchema>;
export type Unapplied = Omit<Static<typeof UnappliedSchema>, 'leftOut'> & { leftOut?: Phrase[] };
export type ModelOdds = Static<typeof ModelOddsSchema>;
