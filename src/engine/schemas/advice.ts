/** The replies that change nothing: odds, measurements, paths, what can be done, and the check of a force. */
import type { Static, TSchema } from 'typebox';
import { flag, integer, many, number, open, optional, returned, text, words } from '../../input/vocabulary.ts';
import { COVERS } from './board.ts';
import {
  caveats,
  legality,
  NextStepSchema,
  Point,
  RulesetVersion,
  sentence,
  UnappliedSchema,
  ViolationSchema,
  violations,
  warnings,
} from './replies.ts';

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

export type Goal = Static<typeof GoalSchema>;
export type Chance = Static<typeof ChanceSchema>;
export type ModelOdds = Static<typeof ModelOddsSchema>;
