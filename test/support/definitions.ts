/** A caller's own abilities, one of each kind, on a board of either game. */
import { BOARDS } from './games.ts';

const ATTACKING_STAT = { 'dark-age': 'as', 'anima-tactics': 'attack' };

export function definitionsFor(ruleset) {
  const card = { name: 'Imp', stats: BOARDS[ruleset].models[0].stats };
  const action = (id, name, ...effects) => ({ id, name, clauses: [{ type: 'action', cost: { ap: 1 }, do: effects }] });
  return {
    keen: {
      id: 'keen',
      name: { en: 'Keen Eye', ru: 'Острый глаз' },
      clauses: [{ type: 'standing', change: { [ATTACKING_STAT[ruleset]]: 2 } }],
    },
    rage: {
      id: 'rage',
      name: { en: 'Cold Rage', ru: 'Холодная ярость' },
      clauses: [
        {
          type: 'trigger',
          on: 'attacks',
          optional: true,
          limit: { per: 'round' },
          do: [{ type: 'gain', amount: 2, to: 'self' }],
        },
      ],
      counter: {},
    },
    memo: {
      id: 'memo',
      clauses: [{ type: 'trigger', on: 'attacks', do: [{ type: 'gain', to: 'self' }] }],
      counter: { quiet: true },
    },
    spite: {
      id: 'spite-2',
      name: 'Spite',
      clauses: [
        { type: 'trigger', on: 'is-targeted', optional: true, do: [{ type: 'wound', amount: 1, to: 'attacker' }] },
      ],
    },
    summon: action('summon', 'Summon', { type: 'create', card, within: 4 }),
    smoke: action('smoke', 'Smoke Pot', { type: 'terrain', name: 'Fumes', radius: 1, cover: 'heavy', within: 6 }),
  };
}

/** `ann` holds all but Spite, which is `bob`'s. They stand on the cards, or on the board with their ids on the cards. */
export function boardWith(ruleset, where) {
  const { spite, ...own } = definitionsFor(ruleset);
  const [ann, bob] = BOARDS[ruleset].models;
  const printed = (definitions) => (where === 'cards' ? definitions : definitions.map(({ id }) => id));
  return {
    ...BOARDS[ruleset],
    ...(where === 'board' && { definitions: [...Object.values(own), spite] }),
    models: [
      { ...ann, abilities: printed(Object.values(own)) },
      { ...bob, abilities: printed([spite]) },
    ],
  };
}

export const use = (ruleset, id) => ({
  type: 'use',
  actor: 'ann',
  [ruleset === 'dark-age' ? 'ability' : 'special']: id,
});

export const PLACINGS = Object.keys(BOARDS).flatMap((ruleset) => ['cards', 'board'].map((where) => [ruleset, where]));
