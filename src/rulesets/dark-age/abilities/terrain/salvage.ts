/** What the dead leave on the table, and who picks it up. */
import type { Role } from '../../../../engine/abilities/language/definition.ts';
import { attack, guard, moveTo, raider, scene } from '../../rulebook/scenes.ts';
import { type AbilityEntries, inAnAttack, of2017 } from '../entry.ts';
import { cardOf, frail, having, use } from '../example-scenes.ts';
import { forOneAp } from '../shorthand.ts';
import { patch } from './hazards.ts';

/** Scrap is 30 mm across. Loot is small enough to lie clear of whoever stood beside its owner. */
const RADIUS = { 'Scrap Counter': 0.59, 'Scavenge Counter': 0.4 };
const MOST_SCAVENGED = 3;

const token = (name: keyof typeof RADIUS, at: Role) =>
  ({ type: 'terrain', name, radius: RADIUS[name], abilities: name, at }) as const;

const WHERE_IT_FELL = { en: 'A counter lies where the model stood.', ru: 'Жетон кладётся туда, где стояла модель.' };

export const salvage: AbilityEntries = {
  scavenge: {
    ...of2017,
    edition: 'both',
    title: { en: 'Scavenge', ru: 'Мародёрство' },
    text: {
      en: 'While it is on the table, every model that dies leaves a Scavenge Counter. It can carry three, each worth +1 AR, and +1 AS and +1 PW in attacks. It drops them when it dies.',
      ru: 'Пока модель на столе, каждая погибшая оставляет Жетон добычи. Она может нести три таких жетона; каждый даёт +1 AR, а в атаках +1 AS и +1 PW. Погибая, она их роняет.',
    },
    house: WHERE_IT_FELL,
    definition: {
      clauses: [{ type: 'trigger', on: 'dies', for: {}, stacks: false, do: [token('Scavenge Counter', 'subject')] }],
      counter: {
        most: MOST_SCAVENGED,
        clauses: [
          { type: 'standing', change: { ar: 'count' } },
          { type: 'standing', while: inAnAttack, change: { as: 'count', pw: 'count' } },
          {
            type: 'trigger',
            on: 'dies',
            do: [{ type: 'repeat', times: 'count', do: [token('Scavenge Counter', 'self')] }],
          },
        ],
      },
    },
    example: scene([guard(having('Scavenge')), raider(0, frail)], attack, [5, 15]),
  },
  'scavenge-counter': {
    ...of2017,
    edition: 'both',
    title: { en: 'Scavenge Counter', ru: 'Жетон добычи' },
    text: {
      en: 'An ability of terrain. A model with Scavenge that moves over it picks it up, if it can carry one more.',
      ru: 'Способность ландшафта. Модель с Мародёрством, прошедшая по нему, подбирает его, если может нести ещё один.',
    },
    house: {
      en: "It has the counter when its move ends, before a charge's attack.",
      ru: 'Жетон оказывается у неё в конце перемещения, до атаки при нападении.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'enters',
          if: { ability: 'scavenge', compare: { amount: { counters: 'scavenge' }, atMost: MOST_SCAVENGED - 1 } },
          do: [{ type: 'gain', counter: 'scavenge' }, { type: 'lift' }],
        },
      ],
    },
    example: scene([guard(having('Scavenge'))], moveTo(14), [], patch('Scavenge Counter', 12, 0.4)),
  },
  resourceful: {
    ...of2017,
    title: { en: 'Resourceful', ru: 'Находчивый' },
    text: {
      en: 'Once in a round, touching an objective marker, it can test PS, and a pass gives it a counter of Scavenge.',
      ru: 'Раз за раунд, касаясь маркера цели, модель может пройти тест PS и при успехе получает жетон Мародёрства.',
    },
    house: { en: 'It is a free `use` in its activation.', ru: 'Это бесплатное действие `use` в её активацию.' },
    definition: {
      clauses: [
        {
          type: 'action',
          if: { nearObjective: { within: 1 }, can: 'use-objective' },
          limit: { per: 'round' },
          do: [{ type: 'test', stat: 'ps', pass: [{ type: 'gain', counter: 'scavenge' }] }],
        },
      ],
    },
    example: scene([guard(having('Resourceful'))], use('resourceful'), [8], {
      scenario: { objectives: [{ id: 'wreck', x: 11, y: 10 }] },
    }),
  },
  reconstruction: {
    ...of2017,
    title: { en: 'Reconstruction', ru: 'Реконструкция' },
    text: {
      en: 'A Non-Living model, large or bigger, that loses its last HP within 8" of it leaves a Scrap Counter.',
      ru: 'Неживая модель большого размера или крупнее, потерявшая последнее очко здоровья в 8" от неё, оставляет Жетон лома.',
    },
    house: WHERE_IT_FELL,
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'dies',
          for: { within: 8, health: { atMost: 0 }, size: { atLeast: 2 }, ability: 'non-living' },
          stacks: false,
          do: [token('Scrap Counter', 'subject')],
        },
      ],
    },
    example: scene(
      [guard(having('Reconstruction')), raider(0, { ...frail, ...having('Non-Living'), size: 'large' })],
      attack,
      [5, 15],
    ),
  },
  'scrap-counter': {
    ...of2017,
    title: { en: 'Scrap Counter', ru: 'Жетон лома' },
    text: {
      en: 'An ability of terrain. For 1 AP a model with Reconstruction that touches it makes a Menial Bot of it. Bring that card in `cards`, and `use` the ability `reconstruction`.',
      ru: 'Способность ландшафта. За одно очко действия касающаяся его модель с Реконструкцией собирает из него Menial Bot. Передайте эту карту в `cards` и примените `use` со способностью `reconstruction`.',
    },
    house: {
      en: 'The new model is set down in contact with its maker, and can activate in this round.',
      ru: 'Новая модель ставится вплотную к создателю и может активироваться уже в этом раунде.',
    },
    definition: {
      clauses: [
        {
          ...forOneAp({ type: 'lift' }, { type: 'create', brought: 'Menial Bot', within: 0 }),
          id: 'reconstruction',
          if: { ability: 'reconstruction' },
        },
      ],
    },
    example: scene(
      [guard({ ...having('Reconstruction'), cards: [cardOf('Menial Bot')] })],
      use('reconstruction'),
      [],
      patch('Scrap Counter', 11, 0.59),
    ),
  },
};
