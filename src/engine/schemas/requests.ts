import Type, { type Static, type TObject, type TOptional, type TSchema } from 'typebox';
import { closed, dictionary, either, flag, list, optional, whole, words } from '../../input/vocabulary.ts';
import { AbilityText, abilityFields } from '../abilities/language/fields.ts';
import { forceSchema } from '../forces/request-schema.ts';
import { id, modelSchemaOf, PointSchema } from './board.ts';
import { LIMITS } from './limits.ts';

export const Faces = list(
  whole(0, 360),
  LIMITS.dice,
  'Real dice, in the order used. 0 is the top face of a d10 or d360.',
);

export const DiceSchema = closed(
  {
    seed: optional(
      Type.String({ maxLength: 1000, description: 'Any text. It gives the same faces in every release.' }),
    ),
    faces: optional(Faces),
  },
  { title: 'Dice', description: 'One of `seed` and `faces`. Without either, the server draws a fresh seed.' },
);

export const AnswerSchema = closed(
  {
    option: optional(id('The id of one of the options.')),
    point: optional(PointSchema),
    special: optional(id('The special to react with.')),
    weapon: optional(id('The weapon to attack with.')),
    mode: optional(id('Its mode.')),
  },
  { title: 'Answer', description: 'An answer to a choice.' },
);

export type Dice = Static<typeof DiceSchema>;
export type Answer = Static<typeof AnswerSchema>;

const AnswerOrOption = Type.Unsafe<Answer | string>({
  ...AnswerSchema,
  type: ['object', 'string'],
  maxLength: LIMITS.idLength,
  format: 'single-line',
  title: 'AnswerOrOption',
  description: 'An answer, or the bare id of an option.',
});

export const ChoicesSchema = dictionary(AnswerOrOption, LIMITS.choices, 'Answers, by choice id.', 2 * LIMITS.idLength);
export type Choices = Static<typeof ChoicesSchema>;

const howToRule = {
  dice: optional(DiceSchema),
  choices: optional(ChoicesSchema),
  assumeDefaults: optional(flag("Take each open choice's default rather than ask.")),
  estimate: optional(flag('For `odds`: where exact odds are too complex, give a seeded sample in their place.')),
  patch: optional(flag('For `resolve`: give `patch` in place of the new `board`. In a batch, it is the default.')),
};

export const BATCHED_ROUTES = ['resolve', 'check', 'odds'] as const;

const batched = (prefix: string, action: TSchema) =>
  closed(
    { route: words(BATCHED_ROUTES), action, ...howToRule },
    { title: `${prefix}BatchedRequest`, description: 'The body of that route, without its board.' },
  );

/** In a game whose cards have specials, `ability` can be the id of one. */
function specialsOf(board: TSchema) {
  const { specials } = modelSchemaOf(board).properties;
  return specials && { specials };
}

/** The bodies of a ruleset's routes. */
export const requestSchemas = <B extends TObject, A extends TSchema>(prefix: string, board: B, action: A) => ({
  board,
  action,
  ruling: closed({ board, action, ...howToRule }, { title: `${prefix}Request`, description: 'A board and an action.' }),
  withoutBoard: closed({ action, ...howToRule }),
  batched: batched(prefix, action),
  batch: closed({ board, requests: list(batched(prefix, action), LIMITS.batch) }, { title: `${prefix}BatchRequest` }),
  /** What must hold of a batch for any of its requests to be answered. */
  batchOutline: closed({ board, requests: list(Type.Unknown(), LIMITS.batch) }),
  diagram: closed({ board, action: optional(action), ...howToRule }, { title: `${prefix}DiagramRequest` }),
  validate: closed({ board }, { title: `${prefix}ValidateRequest` }),
  measure: closed(
    { board, from: id('A model.'), to: optional(id('Another model.')), point: optional(PointSchema) },
    { title: `${prefix}MeasureRequest`, description: 'Give one of `to` and `point`.' },
  ),
  path: closed(
    {
      board,
      actor: id('The model that would move.'),
      to: optional(PointSchema),
      target: optional(id('A model to end in contact with.')),
    },
    { title: `${prefix}PathRequest`, description: 'Give one of `to` and `target`.' },
  ),
  legalActions: closed(
    {
      board,
      actor: optional(id("List only this model's actions, with `refused` and `reach`.")),
      points: optional(
        flag('Offer places, paths and blasts at points too. By default, only on a board with a `scenario`.'),
      ),
      odds: optional(flag("Add each action's `odds`.")),
    },
    { title: `${prefix}LegalActionsRequest` },
  ),
  force: forceSchema(prefix, board),
  explain: closed(
    {
      ability: either([AbilityText, abilityFields(prefix).definition], 'A definition, or a name as a card prints it.'),
      definitions: optional(abilityFields(prefix).definitions),
      ...specialsOf(board),
      options: board.properties.options as TOptional<TObject>,
    },
    { title: `${prefix}ExplainRequest` },
  ),
});

export type RequestSchemas = Record<keyof ReturnType<typeof requestSchemas>, TSchema>;
