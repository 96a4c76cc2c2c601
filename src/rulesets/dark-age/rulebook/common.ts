import { REDS_TURN } from '../../../engine/faq/cast.ts';
import { withExamples } from '../../../engine/rulebook/common-rules.ts';
import { fielding } from '../forces/rulebook.ts';
import type { Request } from '../game.ts';
import { attack, charge, endActivation, guard, moveTo, raider, rifle, scene, shot, wall } from './scenes.ts';

const { x: _x, y: _y, ...inReserve } = guard();

export const commonEntries = withExamples<Request>({
  measuring: shot(rifle, 3.25, [15]),
  engagement: scene([guard(), raider(2)], charge, [15]),
  sight: shot(rifle, 10, [], [wall(15, { blocksSight: true })]),
  movement: scene([guard()], moveTo(14), [], { terrain: [wall(12, { movement: 'rough' })] }),
  targeting: scene([guard(), raider(0, { state: { removed: true } })], attack),
  deployment: scene([inReserve], { type: 'place', actor: 'guard', to: { x: 5, y: 6 } }),
  objectives: scene([guard(), raider(10, { state: { activated: true } })], endActivation, [], {
    ...REDS_TURN,
    scenario: { objectives: [{ id: 'well', x: 12, y: 10 }] },
  }),
  'action-points': scene([guard({ weapons: [rifle], state: { ap: 1 } }), raider(6)], { ...attack, aim: true }),
  declared: scene(
    [guard({ weapons: [rifle] }), raider(6)],
    { ...attack, measured: { distance: 9, cover: 'light' } },
    [12],
  ),
  effects: scene([guard()], {
    type: 'effect',
    target: 'guard',
    effects: [{ type: 'modifier', stat: 'as', value: 2, lasts: 'round' }],
  }),
  abilities: scene(
    [
      guard({
        abilities: [
          {
            id: 'duelist',
            name: 'Duelist',
            clauses: [{ type: 'standing', while: { attack: 'melee' }, change: { as: 2 } }],
          },
        ],
      }),
      raider(),
    ],
    attack,
    [12, 9],
  ),
  initiative: scene([guard(), raider(10)], { type: 'start-round' }, [7, 7, 12, 3]),
  'turn-order': scene([guard(), raider(10)], endActivation, [], REDS_TURN),
  'force-limit': fielding(3, { name: 'Brute', cost: 175 }),
  unique: fielding(2, { name: 'Well Captain', cost: 90, availability: 'C' }),
  victory: scene([guard(), raider(0, { state: { hp: 1 } })], attack, [5, 15], REDS_TURN),
});
