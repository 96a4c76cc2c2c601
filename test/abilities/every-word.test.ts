/** A released word is kept for ever, so none comes into the language without a user. */
import { expect, it } from 'vitest';
import * as scenarioAbilities from '../../src/engine/match/scenarios/clauses.ts';
import { readEntry } from '../../src/rulesets/anima-tactics/cards/irregular/entry.ts';
import { ENTRIES } from '../../src/rulesets/anima-tactics/cards/irregular/index.ts';
import { readTitle } from '../../src/rulesets/anima-tactics/cards/title.ts';
import { animaTactics } from '../../src/rulesets/anima-tactics/index.ts';
import { KINDS } from '../../src/rulesets/anima-tactics/schemas/terms.ts';
import { actionOf } from '../../src/rulesets/anima-tactics/specials/compile.ts';
import { darkAge } from '../../src/rulesets/dark-age/index.ts';
import { cardFields, weaponFields } from '../../src/rulesets/dark-age/language/card-fields.ts';
import { read } from '../anima-tactics/cards/reading.ts';
import { a } from '../anima-tactics/table.ts';
import { wordsIn } from '../support/words-used.ts';

/** The words that nothing built in spells, each with the reason to have it. */
const WITHOUT_A_USER = {
  'Numbers.availability': 'the only way to field a model whose availability is *',
  'Numbers.freeMove': 'the only way to a free move where the option is off',
  'Numbers.apMax': 'a stat, as the others',
  'quantities: secondaryResistance': 'a secondary value, as the other four',
  'waivers: cover': 'a shot that ignores cover',
  'Formula.pool': 'reads what the verb `pool` gives',
  'RollVerb.else': 'as in `if`',
  'CreateVerb.card': 'as in `profile`',
  'CreateVerb.of': 'as in `place`',
  'TerrainVerb.of': 'as in `place`',
  'TerrainVerb.cover': 'a field of any terrain',
  'TerrainVerb.blocksSight': 'a field of any terrain',
  'TerrainVerb.movement': 'a field of any terrain',
};

const builtIn = ({ language }) => [
  ...language.library.entries.map(({ definition }) => definition),
  ...Object.values(scenarioAbilities),
];

const ofPowersAndWeapons = [
  ...cardFields({ powers: [{ id: 'power', tn: 12, effects: [] }] }),
  ...weaponFields({ attacker: 'a', weapon: { id: 'blade', onWound: [] } }).map(({ ability }) => ability),
].map(({ clauses }) => ({ clauses: clauses.list }));

const ofReading = ({ abilities, specials }) => [
  ...abilities.filter((ability) => typeof ability !== 'string'),
  { clauses: specials.map(actionOf) },
];

const ofAnimaCards = [
  ...ENTRIES.map((entry) =>
    readEntry(entry, readTitle(`oo — ${entry.name} (Ki)`), { character: 'Orla', card: a(), others: [a()] }),
  ),
  read('oo — Briar (Attack)', 'Can only be used after a successful charge.'),
  read('oo — Briar (Attack)', 'Can only be used after Bark.', ['o — Bark (Attack)']),
  {
    abilities: [],
    specials: KINDS.map((kind) => ({ kind, area: 2, around: 'user', affects: 'enemies', effects: [{ type: 'hide' }] })),
  },
].flatMap(ofReading);

const GAMES = [
  ['DarkAge', darkAge.language.vocabulary, [...builtIn(darkAge), ...ofPowersAndWeapons]],
  ['AnimaTactics', animaTactics.language.vocabulary, [...builtIn(animaTactics), ...ofAnimaCards]],
];

it('every word is spelled by a built-in ability, a scenario or a compiled card, or has its reason here', () => {
  const used = new Set(
    GAMES.flatMap(([prefix, vocabulary, all]) => all.flatMap((definition) => wordsIn(prefix, vocabulary, definition))),
  );
  const words = new Set(GAMES.flatMap(([prefix, vocabulary]) => wordsIn(prefix, vocabulary)));
  expect([...words].filter((word) => !used.has(word)).sort()).toEqual(Object.keys(WITHOUT_A_USER).sort());
});
