import { commonRules, withExamples } from '../../../engine/rulebook/common-rules.ts';
import type { Request } from '../game.ts';
import { archer, attack, borin, go, ilsa, scene, startRound, strip } from './scenes.ts';

const { x: _x, y: _y, ...inReserve } = ilsa();
const redToAct = { round: 1, side: 'red' };

const rules = withExamples<Request>({
  measuring: scene([archer(), borin(14)], attack, [6]),
  engagement: scene([ilsa(), borin(4)], go('walk', 4)),
  sight: scene({ models: [archer(), borin(8)], terrain: strip('tower', { blocksSight: true }) }, attack),
  movement: scene({ models: [ilsa()], terrain: strip('marsh', { movement: 'rough' }) }, go('walk', 6)),
  targeting: scene([ilsa(), borin(0, { side: 'red' })], attack),
  deployment: scene([inReserve, borin(12)], { type: 'place', actor: 'Ilsa', to: { x: 4, y: 10 } }),
  'action-points': scene([ilsa({ state: { ap: 1 } }), borin()], attack),
  declared: scene(
    [ilsa(), borin()],
    { ...attack, modifiers: [{ stat: 'attack', value: 1, reason: 'higher ground' }] },
    [4],
  ),
  effects: scene([ilsa()], {
    type: 'effect',
    target: 'Ilsa',
    effects: [{ type: 'modifier', stat: 'defense', value: 2, lasts: 'round' }],
  }),
  initiative: scene([ilsa({ abilities: ['Initiative'], state: { ap: 0 } }), borin(12)], startRound, [6, 6]),
  'turn-order': scene({ models: [ilsa(), borin(12)], turn: redToAct }, { type: 'end-activation', actor: 'Ilsa' }),
  victory: scene({ models: [ilsa(), borin(0, { state: { life: 3 } })], turn: redToAct }, attack, [7]),
});

/** The innate ability Initiative shares its name, and so its entry, with the roll that it helps. */
const ABILITY = {
  en: 'A side with a model on the table that has the ability Initiative adds 1 to its roll, however many have it.',
  ru: 'Сторона, у которой на столе есть персонаж со способностью Инициатива, прибавляет к броску 1, сколько бы таких персонажей ни было.',
};

const { en, ru } = commonRules.initiative.house;

export const sharedRules = {
  ...rules,
  initiative: { ...rules.initiative, house: { en: `${en} ${ABILITY.en}`, ru: `${ru} ${ABILITY.ru}` } },
};
