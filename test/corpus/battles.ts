/** The plans of the corpus's games that are not scripted by hand. */
import { forcesOf } from '../../bench/match-play.ts';
import { abilitiesOf, randomBoard, randomOf, sample } from '../support/random.ts';
import { anyOffer } from './tactics.ts';

const BATTLES = { 'dark-age': 48, 'anima-tactics': 32 };

/** Printed on real cards and unknown to release 1.0.0. Its games must replay without them once they are known. */
const UNKNOWN = {
  'dark-age': ['Combat Reflexes', 'Cauterize', 'Decapitate', 'Fear Toxin', 'Knockdown(12)', 'Extreme Damage', 'Parrry'],
  'anima-tactics': ['Intangible', 'Advanced Deployment', 'Flihgt'],
};

/** Beside those of the rulebook's examples. */
const KNOWN = {
  'dark-age': [
    'Fire',
    'Fire',
    'cs5',
    'kb(18)',
    'knock-prone[15]',
    'Extreme Damage (3)',
    'Squadlink (Pack, 3)',
    'Pierce',
  ],
  'anima-tactics': ['Immunity (Doom)', 'immunity: seal', 'Immunity (Paralyzed)', 'Initiative'],
};

const NUMBERS = {
  rounds: [2, 3, 3, 4],
  lightCover: [0, 1, 3],
  heavyCover: [2, 4],
  chargeAp: [1, 2, 3],
  interceptRange: [1, 4, 8],
};

/** Every worked example of the rulebook, with its own dice, and a few actions more. */
export const examplesOf = ({ rulebook }) =>
  Object.entries(rulebook).map(([rule, { example }]) => {
    const { board, action, dice, choices } = example;
    const side = board.models.find(({ id }) => id === action.actor)?.side;
    const turn = board.turn ?? (side && action.type !== 'place' ? { round: 1, side } : undefined);
    const script = [{ action, faces: dice?.faces, choices }];
    return { ref: `example/${rule}`, diceMode: 'table', board: { ...board, turn }, script, actions: 3 };
  });

/** Values in turn, each option at its own pace, so that all meet. */
const optionsFor = ({ options }, index) =>
  Object.fromEntries(
    Object.entries(options).map(([name, option], place) => {
      const values = option.values ?? NUMBERS[name] ?? [option.default, 0, option.default + 1];
      const turn = Math.floor(index / (1 + (place % 3)));
      return [name, name === 'scoring' ? values[Number(index % 11 === 10)] : values[turn % values.length]];
    }),
  );

/** A special of each kind in turn, with far more of its fields than chance would give. */
function specialOf(random, schema, id, kind) {
  const draws = Array.from({ length: 2 }, () => sample(random, schema, {}));
  const { requires, ...special } = Object.assign({}, ...draws, { id, kind, ap: random.between(0, 2) });
  if (kind === 'effect') special.effects ??= sample(random, schema.properties.effects, {});
  return random.chance(25) ? { ...special, requires } : special;
}

/** Ready for a long melee, in which many abilities meet. */
function brawler(random, ruleset, model) {
  const some = (count) => Array.from({ length: count }, () => random.pick(abilitiesOf(ruleset)));
  const pattern = random.pick([undefined, undefined, { type: 'reach' }, { type: 'arc' }]);
  const blade = { id: 'blade', as: 8, pw: 5, attacks: 2, pattern, abilities: some(2) };
  const defense = random.pick(['Parry', 'Parry', 'Acid Blood', 'Fortitude', 'Regeneration', 'Squadlink (Pack) (3)']);
  const weapons = [blade, ...(model.weapons ?? []).slice(0, 1)];
  return { ...model, weapons, keywords: ['Pack', 'Mutant'], abilities: [defense, ...some(3)] };
}

function boardOf(random, ruleset, index) {
  const board = randomBoard(random, ruleset, random.between(4, 7));
  const card = ruleset.schemas.board.properties.models.items.properties;
  const extra = (names, percent) => (random.chance(percent) ? [random.pick(names)] : []);
  const models = board.models.map((model, place) => {
    const abilities = [...(model.abilities ?? []), ...extra(KNOWN[ruleset.id], 40), ...extra(UNKNOWN[ruleset.id], 15)];
    const dealt = { ...model, abilities, cost: random.between(4, 9) * 10, name: undefined };
    if (index % 8 === 7 && place % 3 === 2) dealt.side = 'green';
    if (index % 4 === 3 && place > 2) Object.assign(dealt, { x: undefined, y: undefined });
    if (card.powers) {
      const stats = { ...model.stats, ap: random.between(2, 4), hp: random.between(2, 5) };
      return { ...(index % 5 < 2 ? brawler(random, ruleset, dealt) : dealt), stats };
    }
    const kinds = card.specials.items.properties.kind.enum;
    const specials = [0, 3, 5].map((step) =>
      specialOf(random, card.specials.items, `special${step}`, kinds[(index + place + step) % kinds.length]),
    );
    return { ...dealt, specials, stats: { ...model.stats, life: random.between(8, 16) } };
  });
  return JSON.parse(JSON.stringify({ ...board, models, options: optionsFor(ruleset, index) }));
}

/** Whole games between random forces. */
export const battlesOf = (ruleset) =>
  Array.from({ length: BATTLES[ruleset.id] }, (_, index) => ({
    ref: `battle/${index + 1}`,
    diceMode: index % 6 === 2 ? 'table' : 'server',
    board: boardOf(randomOf(`${ruleset.id} ${index}`), ruleset, index),
    actions: index % 6 === 2 ? 35 : 90,
    isLively: true,
  }));

/** Each scenario, from deployment to its result, between the example bot's imported lists. */
export async function scenariosOf({ id: ruleset }, library, origin) {
  const models = await forcesOf(library, ruleset);
  const { items } = await (await fetch(`${origin}/v1/${ruleset}/scenarios`)).json();
  return items.map(({ id, board }) => ({
    ref: `scenario/${id}`,
    board: { ...board, models },
    actions: 400,
    choose: anyOffer,
  }));
}
