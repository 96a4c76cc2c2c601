/** Short games that each meet a rule which chance seldom brings. */
import * as anima from '../../src/rulesets/anima-tactics/rulebook/scenes.ts';
import * as dark from '../../src/rulesets/dark-age/rulebook/scenes.ts';
import { act, asks, has, hurts, rect, reports, says, situation } from './script.ts';

/** The same game under each value of an option. */
const underEach = (option, values, models, board, script) =>
  values.map((value) =>
    situation(`${option} is ${value}`, models, { ...board, options: { [option]: value } }, script, reports(option)),
  );

/** A friend hides the target, so the first shot is refused where models block sight. */
const pastAFriend = (models, shot) => [
  ...underEach('modelsBlockSight', [false], models, {}, [shot]),
  situation(
    'modelsBlockSight is true',
    [...models, { ...models[2], id: 'aside', y: 15 }],
    { options: { modelsBlockSight: true } },
    [shot, { ...shot, action: { ...shot.action, target: 'aside' } }],
    (file) => hurts('aside')(file) && !hurts(models[2].id)(file),
  ),
];

function darkAge() {
  const { guard, raider, model, sword, rifle, mortar } = dark;
  const attack = (faces, fields) => act('attack', 'guard', { target: 'raider', ...fields }, faces);
  const armed = (weapon, card) => guard({ weapons: [weapon], ...card });
  const atPoint = (faces) => attack(faces, { target: undefined, point: { x: 17, y: 11 } });
  const hedge = { terrain: [rect('hedge', 11.5, 10, 0.5, 6, { cover: 'light' })] };
  const parrier = raider(0, { abilities: ['Parry'], weapons: [sword] });
  const holder = raider(8, { weapons: [rifle], state: { counters: { hold: 1 } } });
  const moveTo = (x, faces, choices) => act('move', 'guard', { to: { x, y: 10 } }, faces, choices);
  return [
    ...pastAFriend([armed(rifle), model('screen', 'red', 13, 10, { base: 60 }), raider(6)], attack([3, 19])),
    ...underEach('extremeCritical', ['one', 'full'], [armed({ ...sword, abilities: ['ED (2)'] }), raider()], {}, [
      attack([1]),
    ]),
    ...underEach('parryTests', ['first-hit', 'until-passed'], [armed({ ...sword, attacks: 3 }), parrier], {}, [
      attack([5, 15, 19, 5, 3, 5, 19]),
    ]),
    ...underEach('holdTrigger', ['enters-range', 'ends-in-range'], [guard(), holder], {}, [
      moveTo(13, [5, 19], { 'raider.reaction': 'attack' }),
    ]),
    ...underEach('rangeBands', ['exceeds', 'full'], [armed(rifle), raider(8)], {}, [attack([10, 19])]),
    ...underEach('coverControlRange', [1, 2], [armed(rifle), raider(8)], hedge, [attack([9, 19])]),
    situation(
      'a blast at a point',
      [armed(mortar), raider(6)],
      {},
      [atPoint([3, 19]), atPoint([17, 4, 270]), atPoint([20, 5, 90])],
      says('pointDefense'),
    ),
    situation(
      'a move ends in contact with two',
      [guard(), model('left', 'blue', 13.8, 10.6), model('right', 'blue', 13.8, 9.4)],
      {},
      [moveTo(13, [5, 19], { 'guard.target': 'right' })],
      hurts('right'),
    ),
    situation(
      'a Strider stands up',
      [guard({ abilities: ['Strider'], state: { counters: { prone: 1 } } }), raider(6)],
      {},
      [act('stand', 'guard')],
      says('standsFree'),
    ),
  ];
}

function animaTactics() {
  const { ilsa, archer, borin, withSpecial } = anima;
  const attack = (faces, fields, choices) => act('attack', 'Ilsa', { target: 'Borin', ...fields }, faces, choices);
  const hedge = (cover) => ({ terrain: [rect('hedge', 15, 10, 1, 6, { cover })] });
  const hidden = { state: { hidden: true } };
  const ambush = withSpecial({ kind: 'attack', ap: 1, damage: 2, requires: 'hidden' });
  const piercing = withSpecial({ kind: 'attack', ap: 1, armor: -5 });
  const counters = { 'Borin.reaction': 'counterattack', 'Ilsa.reaction': 'counterattack' };
  const free = withSpecial({ kind: 'counterattack', ap: 0 });
  const freely = { option: 'counterattack', special: 'card' };
  return [
    ...pastAFriend([archer(), ilsa({ id: 'screen', x: 13, base: 60 }), borin(6)], attack([9])),
    ...underEach('lightCover', [1, 3], [archer(), borin(8)], hedge('light'), [attack([7])]),
    ...underEach('heavyCover', [2, 4], [archer(), borin(8)], hedge('heavy'), [attack([7])]),
    ...underEach(
      'seekReveals',
      ['all', 'enemies'],
      [ilsa(), ilsa({ id: 'Dara', y: 13, ...hidden }), borin(3, hidden)],
      {},
      [act('seek', 'Ilsa', {}, [10])],
    ),
    ...underEach('tiedAttack', ['misses', 'hits'], [ilsa(), borin()], {}, [attack([4])]),
    ...underEach('repeatedState', ['higher', 'adds'], [ilsa(anima.inState('haste', 2)), borin(3)], {}, [
      act('effect', undefined, { target: 'Ilsa', effects: [{ type: 'state', state: 'haste', level: 1 }] }),
    ]),
    ...underEach('movesPerRound', ['walk-and-run'], [ilsa(), borin(20)], {}, [
      { action: anima.go('walk', 2) },
      { action: anima.go('run', 6) },
    ]),
    situation(
      'Damage Resistance forbids a reaction',
      [ilsa(), borin(0, { abilities: ['Damage Resistance'] })],
      {},
      [attack([9])],
      (file) => hurts('Borin')(file) && !asks(file, 'Borin.reaction'),
    ),
    situation(
      'a special for the hidden',
      [ilsa({ ...ambush, ...hidden }), borin()],
      {},
      [attack([9], { special: 'card' })],
      hurts('Borin'),
    ),
    situation(
      'Armor below nothing',
      [ilsa(piercing), borin()],
      {},
      [attack([9], { special: 'card' })],
      says('leastArmor'),
    ),
    situation(
      'a counterattack is countered',
      [ilsa({ stats: { apMax: 5 } }), borin()],
      {},
      [attack([2, 9, 2, 9, 9], {}, counters)],
      (file) => asks(file, 'Ilsa.strike'),
    ),
    situation(
      'free counterattacks',
      [ilsa(free), borin(0, free)],
      {},
      [attack([2, 9, 2, 9, 9], {}, { 'Borin.reaction': freely })],
      (file) => has(file, { purpose: 'attack', model: 'Borin' }),
    ),
  ];
}

export const RARITIES = { 'dark-age': darkAge(), 'anima-tactics': animaTactics() };
