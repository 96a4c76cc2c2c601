/** Whatever an Anima Tactics card prints, it gives a model that can be played, and no sentence vanishes. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { setUp } from '../../src/engine/judging/set-up.ts';
import { read } from '../../src/input/reader.ts';
import { withReading } from '../../src/rulesets/anima-tactics/cards/card.ts';
import { ENTRIES } from '../../src/rulesets/anima-tactics/cards/irregular/index.ts';
import { readAbility } from '../../src/rulesets/anima-tactics/cards/read.ts';
import { animaTactics } from '../../src/rulesets/anima-tactics/index.ts';
import { withAbilities } from '../anima-tactics/cards/reading.ts';
import { a } from '../anima-tactics/table.ts';
import { forSeeds } from '../support/random.ts';

const BLOWS = [
  '+# Attack / -# Armor',
  'Range # inches, +# Damage',
  'Roll # dice and keep the best',
  'Orla performs # attacks',
  'Briar affects all enemies within # inches',
  'Briar causes Throw',
  'If it hits, they suffer Slow Lv #',
  'If it deals damage, the defender loses # AP and cannot move this turn',
  'For each extra AP spent, it gains +# Damage',
  'After resolving Briar, she regains # LP',
  'After resolving Briar, she can move up to # inches',
  'Effect #',
];
const EFFECTS = [
  'Orla gains Haste Lv #',
  'Orla becomes hidden',
  'An enemy model within # inches loses # LP',
  'A model in her control zone regains 1d10 LP',
  'One friendly model in her control zone gains +# Attack this turn',
  'Friendly models in her control zone gain +# Defense',
  'Each model within # inches suffers Doom Lv #',
  'Remove all negative states from Orla',
  'Effect #',
  'Upkeep: oo',
];
const RESTRICTIONS = [
  'Limit: once per turn',
  'Orla must sacrifice # LP',
  'Requires line of sight',
  'Can only be used after a charge',
];
const POWERS = [
  'Orla gains +# Armor and Flight',
  'Her speed is increased to #/#',
  'Lv. -#',
  'Enemy models within # inches get -# Attack',
  "When Orla's ranged attacks hit, they cause Blind Lv #",
  "Orla's attacks ignore # points of the defender's armor",
  'Orla regains # LP at the start of each Recovery Phase',
  'Effect #',
];
const TITLES = [
  ...['Attack', 'Ranged Attack', 'Charge', 'Counterattack'].map((kind) => [
    `o+ — Briar (Ki, ${kind})`,
    [...BLOWS, ...RESTRICTIONS],
  ]),
  ...['Effect', 'Effect, Reactive', 'Magic'].map((kinds) => [`oo — Briar (${kinds})`, [...EFFECTS, ...RESTRICTIONS]]),
  [
    'o — Briar (Dodge)',
    [
      '+# Defense',
      'Orla gains +# Armor this turn',
      'If Briar is successful, she can move up to # inches',
      ...RESTRICTIONS,
    ],
  ],
  ['Bark', POWERS],
];

function printed({ pick, between }) {
  const [title, sentences] = pick(TITLES);
  const sentence = () => `${pick(sentences).replaceAll('#', () => pick([0, 1, 2, 3, 5, 14, 21, 99, 100]))}.`;
  return { title, text: Array.from({ length: between(1, 3) }, sentence).join(' ') };
}

const orla = { ...a(), name: 'Orla' };
const character = 'Orla';
const expectPlayable = (model) =>
  expect(() =>
    setUp(animaTactics, read(animaTactics.schemas.board, JSON.parse(JSON.stringify({ models: [model] })))),
  ).not.toThrow();

it('sentences in any mix give a valid special or definition, and a stray word in one is always reported', async () => {
  let whole = 0;
  await forSeeds(200, (random) => {
    const ability = printed(random);
    const reading = readAbility(ability, { character });
    expectPlayable(withReading(orla, reading));
    if (reading.leftOut.length === 0) whole++;

    const words = ability.text.split(' ');
    const text = words.toSpliced(random.between(0, words.length), 0, 'moonlit').join(' ');
    expect(readAbility({ ...ability, text }, { character }).leftOut.join(' ')).toContain('moonlit');
  });
  expect(whole).toBeGreaterThan(25);
});

it('any title, text and name at all give a playable model', () => {
  const pieces = [
    'ooo — ',
    '(Ki, Attack)',
    'Hidden',
    'Flight',
    'Affinity',
    'Unique Pilot',
    ': ',
    '\n',
    '. ',
    '$x',
    '\ud800',
    '+1 Attack',
    '__proto__',
  ];
  const piece = fc.oneof(
    fc.constantFrom(...pieces, ...ENTRIES.slice(0, 5).map(({ name }) => name)),
    fc.string({ unit: 'binary' }),
  );
  const text = fc
    .tuple(fc.array(piece, { maxLength: 5 }), fc.constantFrom(1, 1, 1, 300))
    .map(([parts, times]) => parts.join('').repeat(times));
  fc.assert(
    fc.property(fc.array(fc.record({ title: text, text }), { maxLength: 4 }), text, (abilities, name) => {
      expectPlayable({ ...withAbilities({ ...orla, name }, abilities), name: 'Orla' });
    }),
    { seed: 2013, numRuns: 80 },
  );
});
