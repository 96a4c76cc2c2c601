/** A ruling, and the parts that other replies share with it. */
import Type, { type Static, type TSchema } from 'typebox';
import { integer, many, number, open, optional, returned, text, words } from '../../input/vocabulary.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { PointSchema } from './board.ts';
import { AnswerSchema, DiceSchema } from './requests.ts';

export const Point = returned(PointSchema);
const rule = text('The id of a rule in the rulebook.');
const ability = optional(text('Under the rule `abilities`, the id of the definition that is at work.'));
export const sentence = text('In the language asked for.');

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

export const RulesetVersion = open(
  { id: text(), version: integer('Rises when a released ruling changes.') },
  { title: 'RulesetVersion' },
);

export const violations = many(ViolationSchema, 'Every broken rule, when `illegal`.');
export const caveats = { houseRulings: many(HouseRulingSchema), unapplied: many(UnappliedSchema), warnings };
export const legality = words(['legal', 'illegal']);

export const NextStepSchema = open(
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

export type NextStep = Static<typeof NextStepSchema>;
export type Roll = Static<typeof RollSchema>;
export type HouseRuling = Static<typeof HouseRulingSchema>;
export type Unapplied = Omit<Static<typeof UnappliedSchema>, 'leftOut'> & { leftOut?: Phrase[] };
