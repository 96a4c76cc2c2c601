/** Requests that both the release and today's code can rule on: four kinds of action in each game. */
import { example } from './boards.ts';

type Action = { type: string; actor: string; [field: string]: unknown };

export interface Sample {
  ruleset: 'dark-age' | 'anima-tactics';
  game: string;
  kind: string;
  request: { board: object; action: Action; assumeDefaults: true };
}

const ABILITY_FIELDS = ['abilities', 'specials', 'powers'];

export const withoutAbilities = (sample: Sample): Sample =>
  JSON.parse(JSON.stringify(sample), (key, value) => (ABILITY_FIELDS.includes(key) ? undefined : value));

/** An example's board, on which one model may be put elsewhere first. */
function samplerOf(ruleset: Sample['ruleset'], game: string, name: string) {
  const { board } = example(`${ruleset}/${name}`);
  return (kind: string, action: Action, from?: { x: number; y: number }): Sample => {
    const models = board.models.map((model: { id: string }) =>
      model.id === action.actor ? { ...model, ...from } : model,
    );
    return { ruleset, game, kind, request: { board: { ...board, models }, action, assumeDefaults: true } };
  };
}

const darkAge = samplerOf('dark-age', 'Dark Age', 'battle');
const anima = samplerOf('anima-tactics', 'Anima Tactics', 'lantern-watch');

export const SAMPLES = [
  darkAge('melee', { type: 'attack', actor: 'captain', target: 'brute1', weapon: 'saber' }, { x: 28.4, y: 20.4 }),
  darkAge('shot', { type: 'attack', actor: 'rifleman1', target: 'brute1', weapon: 'rifle', aim: true }),
  darkAge('charge', { type: 'charge', actor: 'captain', target: 'scrapper1' }, { x: 27, y: 23 }),
  darkAge('move', { type: 'move', actor: 'rifleman1', to: { x: 20, y: 17 } }),
  anima('melee', { type: 'attack', actor: 'maren', target: 'gorse' }, { x: 16, y: 21.6 }),
  anima('shot', { type: 'attack', actor: 'wren', target: 'gorse' }),
  anima('charge', { type: 'charge', actor: 'maren', target: 'gorse' }),
  anima('move', { type: 'walk', actor: 'wren', to: { x: 26, y: 8 } }),
];
