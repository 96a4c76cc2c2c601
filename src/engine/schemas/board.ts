import type { Static, TObject, TProperties, TSchema } from 'typebox';
import {
  closed,
  decimal,
  dictionary,
  flag,
  line,
  list,
  Meta,
  optional,
  positive,
  tag,
  tagged,
  whole,
  words,
} from '../../input/vocabulary.ts';
import { abilityFields } from '../abilities/language/fields.ts';
import { LIMITS } from './limits.ts';

export const id = (about?: string) => line(LIMITS.idLength, about);
export const Name = line(LIMITS.nameLength, 'What rulings call it. Without one, its id.');
export const Reason = line(LIMITS.reasonLength, 'Why, in your own words.');
export const stat = (about?: string) => whole(0, LIMITS.stat, about);
export const bonus = (about?: string) => whole(-LIMITS.stat, LIMITS.stat, about);
export const inches = (about?: string) => decimal(0, LIMITS.length, about);
export const size = (about?: string) => positive(LIMITS.length, about);

const coordinate = (about: string) => decimal(-2 * LIMITS.length, 2 * LIMITS.length, about);
const position = { x: coordinate('Inches along the width.'), y: coordinate('Inches along the depth.') };

export const PointSchema = closed(position, { title: 'Point', description: 'Inches from a corner of the table.' });
export const Counters = dictionary(
  whole(0, LIMITS.count),
  LIMITS.counters,
  'State that abilities add, by name.',
  LIMITS.counterName,
);
export const COVERS = ['none', 'light', 'heavy'] as const;
export type Cover = (typeof COVERS)[number];

export const Shape = tagged(
  [
    closed(
      {
        type: tag('rect'),
        ...position,
        width: size('Along x, before rotation.'),
        depth: size('Along y, before rotation.'),
        rotation: optional(decimal(-3600, 3600, 'Degrees from +x toward +y.')),
      },
      { title: 'RectShape', description: 'A rectangle, placed by its center.' },
    ),
    closed({ type: tag('circle'), ...position, radius: size() }, { title: 'CircleShape' }),
    closed(
      { type: tag('polygon'), points: list(PointSchema, LIMITS.points, { minItems: 3 }) },
      { title: 'PolygonShape', description: 'It may be concave, and wind either way.' },
    ),
  ],
  { title: 'Shape' },
);

export const TerrainSchema = closed(
  {
    id: id(),
    name: optional(Name),
    shape: Shape,
    cover: optional(words(COVERS, 'By default `heavy` if it blocks sight, else `none`.')),
    blocksSight: optional(flag('False by default.')),
    movement: optional(words(['open', 'rough', 'impassable'], '`open` by default.')),
    abilities: optional(list(line(LIMITS.nameLength), LIMITS.effects, 'Each model whose base touches it has these.')),
    lasts: optional(words(['round'], 'It is taken off the table when the round ends.')),
    meta: optional(Meta),
  },
  { title: 'Terrain', description: 'A piece of terrain.' },
);

const SideSchema = closed(
  {
    id: id(),
    name: optional(Name),
    state: optional(closed({ counters: optional(Counters) })),
    meta: optional(Meta),
  },
  { title: 'Side', description: 'A player or team.' },
);

const TurnSchema = closed(
  {
    round: whole(0, LIMITS.rounds, '0 before the first round.'),
    side: optional(id('Whose turn it is. Absent between rounds.')),
    active: optional(id('The model whose activation is under way.')),
  },
  { title: 'Turn', description: 'Switches turn order on. Without it any model may act.' },
);

const ResultSchema = closed(
  {
    winner: optional(id('The winning side.')),
    draw: optional(flag()),
    reason: line(
      LIMITS.reasonLength,
      '`elimination`, `rounds`, `target` or `left-table`, when the rules ended the game.',
    ),
    scores: optional(
      dictionary(
        decimal(-LIMITS.score, LIMITS.score),
        LIMITS.sides,
        'By side id: the points, or without `scores` the cost left.',
      ),
    ),
  },
  { title: 'Result', description: 'Present when the game is over.' },
);

export const LASTS = ['activation', 'round', 'game'] as const;

export const lastingModifierFields = <S extends TSchema>(statName: S) => ({
  stat: statName,
  value: bonus(),
  lasts: words(LASTS, '`activation` lasts until this model next ends one.'),
});

/** What a model has in any game. A ruleset adds `stats`, `state` and its cards. */
export const modelFields = (prefix: string) => ({
  id: id(),
  side: id(),
  name: optional(Name),
  x: optional(coordinate('The center of its base. Without `x` and `y` it is in reserve.')),
  y: optional(position.y),
  base: optional(decimal(5, 1000, 'The diameter of its base in millimeters; 30 by default.')),
  cost: optional(decimal(0, LIMITS.cost, 'What it is worth for victory; 1 by default.')),
  abilities: optional(abilityFields(prefix).abilities),
  keywords: optional(list(id(), LIMITS.abilities)),
  cards: optional(abilityFields(prefix).cards),
  meta: optional(Meta),
});

const Source = line(2 * LIMITS.nameLength, 'The power or special that gave it, and whose next use replaces it.');

export const stateFields = <S extends TSchema>(prefix: string, statName: S) => ({
  ap: optional(stat('Action points left.')),
  modifiers: optional(
    list(
      closed({ ...lastingModifierFields(statName), source: optional(Source) }, { title: `${prefix}LastingModifier` }),
      LIMITS.modifiers,
    ),
  ),
  counters: optional(Counters),
  granted: optional(abilityFields(prefix).granted),
  clingsOn: optional(flag('An ability has kept it on the table with no health.')),
  activated: optional(flag('It has had its activation this round.')),
  removed: optional(flag('It is dead, and takes up no space.')),
});

export const boardSchema = <M extends TSchema, O extends TProperties, F extends TProperties>(
  prefix: string,
  model: M,
  options: O,
  match: F,
) =>
  closed(
    {
      table: optional(
        closed(
          { width: optional(size()), depth: optional(size()) },
          { title: 'TableSize', description: '48 by 48 by default.' },
        ),
      ),
      terrain: optional(list(TerrainSchema, LIMITS.terrain)),
      sides: optional(list(SideSchema, LIMITS.sides, "By default the models' own, in order of first appearance.")),
      models: list(model, LIMITS.models),
      definitions: optional(abilityFields(prefix).definitions),
      cards: optional(abilityFields(prefix).cards),
      ...match,
      turn: optional(TurnSchema),
      result: optional(ResultSchema),
      options: optional(closed(options, { title: `${prefix}Options`, description: 'House options.' })),
      meta: optional(Meta),
    },
    { title: `${prefix}Board`, description: 'Everything on the table. A returned board is a valid request board.' },
  );

export const modelSchemaOf = (board: TSchema): TObject =>
  (board as { properties: { models: { items: TObject } } }).properties.models.items;

export type Terrain = Static<typeof TerrainSchema>;
export type Side = Static<typeof SideSchema>;
export type Turn = Static<typeof TurnSchema>;
export type Result = Static<typeof ResultSchema>;
