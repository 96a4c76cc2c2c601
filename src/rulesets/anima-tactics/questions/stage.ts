/** The two models that stand for any question, and the parameters that every question takes for them. */

import {
  abilitiesParameter,
  bonusParameter,
  conditionParameter,
  flagParameter,
  wholeParameter,
} from '../../../engine/ask/parameters.ts';
import type { Given } from '../../../engine/ask/question.ts';
import { type States, statesParameter } from '../../../engine/ask/states.ts';
import type { Choices } from '../../../engine/schemas/requests.ts';
import type { Translated } from '../../../engine/sentences/phrase.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import type { Request } from '../game.ts';
import { language } from '../language/index.ts';
import { LEVELS_A_POINT } from '../rolls/gnosis.ts';
import type { ModelSetup } from '../schemas/model.ts';

/** More than any action costs, and more life than a real blow takes. */
export const PLENTY = 100;

const ANOTHER_ENEMY = { en: 'Another enemy', ru: 'Другой враг' };

const BLANK = {
  attack: 0,
  damage: 1,
  defense: 0,
  armor: 0,
  life: PLENTY,
  resistance: 0,
  walk: 0,
  run: 0,
  apMax: PLENTY,
  apRecovery: 0,
};

const states = (about: Translated) =>
  statesParameter(about, language.library, { en: 'blind,shield:2', ru: 'Слепота, Щит:2' });

export const pairParameters = {
  mod: bonusParameter({ en: 'any other bonus to the roll', ru: 'любой другой бонус к броску' }),
  gnosis: flagParameter({ en: 'a point of Gnosis is spent on the roll', ru: 'на бросок тратится очко Гнозиса' }),
  abilities: abilitiesParameter({ en: "the acting model's abilities", ru: 'способности действующего персонажа' }),
  targetAbilities: abilitiesParameter({ en: "the other model's abilities", ru: 'способности второго персонажа' }),
  states: states({
    en: "the acting model's states, such as blind",
    ru: 'состояния действующего персонажа, например Слепота',
  }),
  targetStates: states({
    en: "the other model's states, such as shield",
    ru: 'состояния второго персонажа, например Щит',
  }),
  engaged: conditionParameter({
    en: 'another enemy touches the acting model',
    ru: 'вплотную к действующему персонажу стоит другой враг',
  }),
  moved: conditionParameter({
    en: 'the acting model has walked this round',
    ru: 'действующий персонаж уже ходил в этом раунде',
  }),
  ap: wholeParameter(
    { en: 'the AP that the acting model has left', ru: 'оставшиеся очки действия действующего персонажа' },
    0,
    PLENTY,
  ),
  targetAp: wholeParameter(
    { en: 'the AP that the other model has left', ru: 'оставшиеся очки действия второго персонажа' },
    0,
    PLENTY,
  ),
};

export type Sketch = Partial<Omit<ModelSetup, 'name' | 'stats'>> & {
  name: Translated;
  stats?: Partial<ModelSetup['stats']>;
};

/** A model on a 1" base, `x` inches along the one line that all of them stand on. */
export function standIn(
  given: Given<typeof pairParameters>,
  id: string,
  side: string,
  x: number,
  sketch: Sketch,
): ModelSetup {
  const { name, stats, ...rest } = sketch;
  return {
    id,
    side,
    name: name[given.language],
    x: roundLength(x),
    y: 2,
    base: 25.4,
    stats: { ...BLANK, ...stats },
    ...rest,
  };
}

function withTraits(
  sketch: Sketch,
  abilities: string[] | undefined,
  { hidden, ...counters }: States = {},
  ap?: number,
): Sketch {
  const state = {
    ...sketch.state,
    ...(hidden && { hidden: true }),
    ...(Object.keys(counters).length > 0 && { counters }),
    ...(ap !== undefined && { ap }),
  };
  return { ...sketch, ...(abilities && { abilities }), ...(Object.keys(state).length > 0 && { state }) };
}

/** The models whose AP were given. */
export const withAp = (given: Given<typeof pairParameters>): string[] => [
  ...(given.isTyped('ap') ? ['actor'] : []),
  ...(given.isTyped('targetAp') ? ['target'] : []),
];

/** The models `actor` and `target`, `gap` inches apart, with the answers that the parameters give. */
export function pairOf(given: Given<typeof pairParameters>, gap: number, actor: Sketch, target: Sketch) {
  const spends = given.get('gnosis');
  const acting = withTraits(
    {
      ...actor,
      ...(spends && { cost: LEVELS_A_POINT }),
      ...(given.get('moved') && { state: { ...actor.state, moved: ['walk'] } }),
    },
    given.get('abilities'),
    given.get('states'),
    given.get('ap'),
  );
  const other = withTraits(target, given.get('targetAbilities'), given.get('targetStates'), given.get('targetAp'));
  const enemies = given.get('engaged') ? [standIn(given, 'enemy', 'blue', 1, { name: ANOTHER_ENEMY })] : [];
  const board: Request['board'] = {
    table: { width: Math.ceil(gap) + 6, depth: 4 },
    models: [standIn(given, 'actor', 'red', 2, acting), standIn(given, 'target', 'blue', 3 + gap, other), ...enemies],
  };
  const choices: Choices = spends ? { 'actor.gnosis': { option: 'spend' } } : {};
  return { board, choices };
}
