/** Short games that each meet one case which version 2 of the rules corrected. */
import * as anima from '../../src/rulesets/anima-tactics/rulebook/scenes.ts';
import * as dark from '../../src/rulesets/dark-age/rulebook/scenes.ts';
import { act, asks, end, has, hurts, patch, rect, reserve, SOLID, situation, startRound, stateOf } from './script.ts';

/** Those of both games. `blow` is an attack by `red` that hits `blue` in contact. */
function commonTo(red, blue, blow) {
  const [hero, foe] = [red(), blue(0)];
  const friend = red({ id: 'friend', x: 20, y: 20 });
  const beforeRound = { turn: { round: 0 }, options: { rounds: 1 } };
  const bowTie = [30, 34, 34, 30].map((x, corner) => ({ x, y: corner % 2 ? 34 : 30 }));
  const health = 'hp' in hero.stats ? 'hp' : 'life';
  const heavyLoad = Array.from({ length: 100 }, () => ({ stat: blow.stat, value: 0, lasts: 'game' }));
  return [
    situation(
      'a reserve scores',
      [hero, reserve(friend), blue(9)],
      beforeRound,
      [startRound([3, 3, ...blow.redFirst]), end(hero.id), end(foe.id)],
      ({ game }) => game.result.reason === 'rounds' && game.result.scores.red === 2,
    ),
    situation(
      'rounds on an empty table',
      [reserve(hero), reserve(friend), reserve(foe)],
      { turn: { round: 0 }, options: { rounds: 2 } },
      [startRound([2, 7]), startRound([7, 2])],
      ({ game }) => game.board.result?.winner === 'red',
    ),
    situation(
      'round 1 starts on reserves of both sides',
      [hero, reserve(friend), blue(9), reserve(blue(0, { id: 'late' }))],
      beforeRound,
      [startRound([2, 7])],
      ({ events }) => events[1].by.role === 'side' && events[1].payload.waiting.need.type === 'roll',
    ),
    situation(
      'a round after the last',
      [hero, blue(9)],
      { turn: { round: 2 }, options: { rounds: 2 } },
      [startRound([2, 7])],
      ({ game }) => game.board.turn.round === 3,
    ),
    situation(
      'sides that differ by case and spaces',
      [hero, foe, red({ id: 'second', side: 'Red', x: 12 }), red({ id: 'third', side: 'red ', x: 11, y: 11 })],
      {},
      [blow.step],
      (file) => file.game.board.sides.length === 4 && hurts(foe.id)(file),
    ),
    situation(
      'a board that deserves warnings',
      [red({ state: { ap: 9, [health]: 40 } }), foe],
      {
        terrain: [
          { id: 'bow-tie', shape: { type: 'polygon', points: bowTie } },
          rect('pit', 9.5, 10, 1, 3, { movement: 'impassable' }),
          rect('far', 90, 90, 2, 2, {}),
        ],
      },
      [blow.step],
      hurts(foe.id),
    ),
    situation(
      'a patch kills the side to act',
      [hero, blue(9)],
      {},
      [patch('/models/0/state/removed', true)],
      ({ game }) => game.board.turn.side === 'red' && !game.board.result,
    ),
    situation(
      'a revert to a question',
      [hero, foe],
      {},
      [blow.step, { correction: { revertTo: 2 } }, blow.step],
      ({ events }) => events[1].payload.waiting && events.some(({ payload }) => payload.revertTo && !payload.waiting),
    ),
    situation(
      'an action stalls',
      [red(blow.burdening), blue(0, { state: { modifiers: heavyLoad } })],
      {},
      [{ ...blow.step, action: { ...blow.step.action, ...blow.naming } }],
      ({ events }) => events.some(({ payload }) => payload.waiting?.need.type === 'judge'),
    ),
  ];
}

function darkAge() {
  const { guard, raider, model, sword, rifle, mortar, flamer, wall } = dark;
  const attack = (faces, fields, choices) => act('attack', 'guard', { target: 'raider', ...fields }, faces, choices);
  const armed = (weapon, card) => guard({ weapons: [weapon], ...card });
  const holder = (weapon, x, y, counters) =>
    model('holder', 'blue', x, y, { weapons: [weapon], state: { counters: { hold: 1, ...counters } } });
  const fires = { 'holder.reaction': 'attack' };
  const wood = (nature) => ({ terrain: [rect('wood', 17, 10, 18, 8, nature)] });
  const power = { id: 'ward', tn: 15, effects: [{ type: 'modifier', stat: 'ar', value: 2, lasts: 'round' }] };
  const ward = act('augment', 'guard', { power: 'ward' }, [5]);
  const burdening = { weapons: [{ ...sword, onHit: power.effects }] };
  const holdShot = (abilities) => [guard(), holder({ ...rifle, rn: 8, abilities }, 21, 10)];
  const intoRange = act('move', 'guard', { to: { x: 14, y: 10 } }, [5, 5, 19], fires);
  return [
    ...commonTo(guard, raider, { step: attack([5, 19]), redFirst: [2, 9], stat: 'ar', burdening }),
    situation(
      'a spray through a wall',
      [armed(flamer), raider(2), model('behind', 'blue', 17, 10)],
      { terrain: [wall(15, SOLID)] },
      [attack([5, 19, 5, 19])],
      hurts('behind'),
    ),
    situation(
      'a blast through a wall',
      [armed(mortar), raider(5), model('behind', 'blue', 18, 10)],
      { terrain: [wall(17, SOLID)] },
      [attack([5, 19, 19])],
      hurts('behind'),
    ),
    situation(
      'Pierce without sight',
      [armed({ ...sword, abilities: ['Pierce'] }), raider(), model('behind', 'blue', 12.8, 10)],
      { terrain: [wall(11.9, SOLID)] },
      [attack([5, 19, 5, 19])],
      hurts('behind'),
    ),
    situation(
      'a dash across the gap of a Hold',
      [guard(), holder(rifle, 12, 16)],
      { terrain: [rect('left', 8.5, 11.5, 6, 1, SOLID), rect('right', 15.5, 11.5, 6, 1, SOLID)] },
      [act('move', 'guard', { to: { x: 14, y: 10 } }, [], fires)],
      (file) => has(file, { type: 'move' }) && !asks(file, 'holder.reaction'),
    ),
    situation(
      'a charge from beyond the range of a Hold',
      [guard(), holder({ ...rifle, rn: 2 }, 14.5, 10)],
      {},
      [act('charge', 'guard', { target: 'holder' }, [5, 19], fires)],
      (file) => hurts('holder')(file) && !asks(file, 'holder.reaction'),
    ),
    situation('a Hold shot knocks down', holdShot(['Knock Prone (15)']), {}, [intoRange], hurts('guard')),
    situation(
      'a Hold shot pushes',
      holdShot(['Knockback (20)']),
      {},
      [{ ...intoRange, faces: [5, 19, 5] }],
      hurts('guard'),
    ),
    situation(
      'a prone model on Hold',
      [guard(), holder({ ...rifle, rn: 8 }, 21, 10, { prone: 1 })],
      {},
      [intoRange],
      (file) => has(file, { type: 'move' }) && !asks(file, 'holder.reaction'),
    ),
    situation(
      'a charge round a rock',
      [guard(), raider(3)],
      { terrain: [rect('rock', 12, 10, 0.4, 0.4, { movement: 'impassable' })] },
      [
        act('charge', 'guard', { target: 'raider' }),
        act(
          'charge',
          'guard',
          {
            target: 'raider',
            path: [
              { x: 12, y: 11 },
              { x: 13.2, y: 10.6 },
            ],
          },
          [5, 19],
        ),
      ],
      (file) => file.events[1].payload.request.action.path && hurts('raider')(file),
    ),
    situation(
      'a shot through all of a wood',
      [armed(rifle), raider(13)],
      wood({ cover: 'heavy' }),
      [attack([5, 19])],
      (file) => hurts('raider')(file) && !has(file, { cover: 'heavy' }),
    ),
    situation(
      'sight across a dense wood',
      [armed(rifle), raider(14)],
      wood({ blocksSight: true }),
      [attack([5, 19])],
      hurts('raider'),
    ),
    situation(
      'a power stacks',
      [guard({ powers: [power] }), raider(9)],
      {},
      [ward, ward],
      (file) => stateOf(file, 'guard').modifiers.length === 2,
    ),
    situation(
      'a blast pushes Cause Panic into another',
      [
        armed({
          ...mortar,
          abilities: ['Knockback (20)'],
          test: { stat: 'ps', onFail: [{ type: 'wound', amount: 1 }] },
        }),
        raider(5, { abilities: ['Cause Panic'] }),
        model('friend', 'red', 18, 10),
      ],
      {},
      [attack([5, 5, 5, 5, 19, 11, 5, 5])],
      (file) => has(file, { rule: 'cause-panic' }),
    ),
    situation(
      'an answer sent ahead is dropped',
      [armed({ ...sword, abilities: ['Pierce'] }), raider(), model('next', 'blue', 12.5, 10)],
      {},
      [{ ...attack([5, 19, 5, 19]), ahead: { 'guard.pierce': 'guard' } }],
      ({ events }) => events.some(({ payload }) => payload.dropped),
    ),
  ];
}

function animaTactics() {
  const { ilsa, borin, corvin, withSpecial } = anima;
  const attack = (faces, fields) => act('attack', 'Ilsa', { target: 'Borin', ...fields }, faces);
  const use = (target) => act('use', 'Ilsa', { special: 'card', target });
  const effect = (effects, more) => withSpecial({ kind: 'effect', ap: 1, effects, ...more });
  const wall = (x) => ({ terrain: [rect('wall', x, 10, 0.5, 6, SOLID)] });
  const wound = [{ type: 'wound', amount: 2 }];
  const might = [{ type: 'modifier', stat: 'attack', value: 2, lasts: 'round' }];
  const shielding = effect([{ type: 'state', state: 'shield', level: 3 }], { upkeep: 1 });
  const friend = (card) => ilsa({ id: 'Dara', y: 13, ...card });
  const declare = (effects) => act('effect', undefined, { target: 'Ilsa', effects });
  const burdening = withSpecial({ kind: 'attack', ap: 2, onHit: might });
  const isShielded = (file) => stateOf(file, 'Dara').counters.shield === 3;
  const wood = (nature) => ({ terrain: [rect('wood', 17, 10, 18, 8, nature)] });
  const archer = ilsa({ stats: { range: 18 } });
  return [
    ...commonTo(ilsa, borin, {
      step: attack([9]),
      redFirst: [9, 2],
      stat: 'armor',
      burdening,
      naming: { special: 'card' },
    }),
    situation(
      'an area through a wall',
      [ilsa(withSpecial({ kind: 'ranged', ap: 2, range: 12, area: 3 })), borin(5), corvin(7)],
      wall(17),
      [attack([9], { special: 'card' })],
      hurts('Corvin'),
    ),
    situation('an effect through a wall', [ilsa(effect(wound)), borin(4)], wall(12), [use('Borin')], hurts('Borin')),
    situation(
      'the area of an effect through a wall',
      [ilsa(effect(wound, { area: 5 })), borin(4)],
      wall(12),
      [use()],
      hurts('Borin'),
    ),
    situation(
      'a charge past a rock',
      [ilsa(), borin(5)],
      { terrain: [rect('rock', 14, 9.5, 0.4, 0.4, { movement: 'impassable' })] },
      [
        act('charge', 'Ilsa', { target: 'Borin' }),
        act('charge', 'Ilsa', { target: 'Borin', to: { x: 15.2, y: 10.6 } }, [9]),
      ],
      (file) => file.events[1].payload.request.action.to && hurts('Borin')(file),
    ),
    situation(
      'a shot through all of a wood',
      [archer, borin(13)],
      wood({ cover: 'heavy' }),
      [attack([9])],
      (file) => hurts('Borin')(file) && !has(file, { cover: 'heavy' }),
    ),
    situation(
      'sight across a dense wood',
      [archer, borin(14)],
      wood({ blocksSight: true }),
      [attack([9])],
      hurts('Borin'),
    ),
    situation(
      'a special stacks',
      [ilsa(effect(might)), borin(9)],
      {},
      [use(), use()],
      (file) => stateOf(file, 'Ilsa').modifiers.length === 2,
    ),
    situation(
      'upkeep outlasts its user',
      [ilsa(shielding), friend(), borin(9)],
      {},
      [use('Dara'), declare([{ type: 'wound', amount: 20 }])],
      (file) => stateOf(file, 'Ilsa').removed && isShielded(file),
    ),
    situation(
      'upkeep outlasts a seal',
      [ilsa(shielding), friend(), borin(9)],
      {},
      [use('Dara'), declare([{ type: 'state', state: 'seal', level: 2 }])],
      (file) => stateOf(file, 'Ilsa').counters.seal && isShielded(file),
    ),
    situation(
      'upkeep is paid',
      [ilsa(effect([{ type: 'state', state: 'shield', level: 1 }], { upkeep: 1 })), borin(9)],
      {},
      [use(), end('Ilsa'), end('Borin'), startRound([9, 2])],
      (file) => asks(file, 'Ilsa.upkeep') && stateOf(file, 'Ilsa').counters.shield === 1,
    ),
    situation(
      'a hidden model wounds',
      [ilsa({ ...effect(wound), state: { hidden: true } }), borin(4)],
      {},
      [use('Borin')],
      (file) => hurts('Borin')(file) && stateOf(file, 'Ilsa').hidden,
    ),
    situation(
      'a melee area with a range misses',
      [
        ilsa(withSpecial({ kind: 'attack', ap: 2, range: 4, area: 3 })),
        borin(2),
        corvin(3.5, { stats: { defense: 1 } }),
      ],
      {},
      [attack([2], { special: 'card' })],
      (file) => has(file, { outcome: 'miss' }) && !hurts('Corvin')(file),
    ),
    situation(
      'two characters with Initiative',
      [ilsa({ abilities: ['Initiative'] }), friend({ abilities: ['Initiative'] }), borin(9)],
      { turn: { round: 0 } },
      [startRound([4, 6])],
      (file) => has(file, { side: 'red', total: 5 }),
    ),
  ];
}

export const SITUATIONS = { 'dark-age': darkAge(), 'anima-tactics': animaTactics() };
