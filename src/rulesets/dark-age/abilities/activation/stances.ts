/** What a model chooses as it activates, and how it waits afterward. */

import { attack, endActivation, guard, moveTo, raider, scene, stroke, sword } from '../../rulebook/scenes.ts';
import type { Weapon } from '../../schemas/weapon.ts';
import { type AbilityEntries, of2017 } from '../entry.ts';
import { activate, answering, cardOf, having, redsTurn } from '../example-scenes.ts';

const goesOnHold = { type: 'gain', counter: 'hold' } as const;
const maul: Weapon = { ...sword, modes: [{ id: 'plain' }, { id: 'powered', pw: 8 }] };

export const stances: AbilityEntries = {
  vigilance: {
    ...of2017,
    title: { en: 'Vigilance', ru: 'Бдительность' },
    text: {
      en: 'Whenever its activation ends with no enemy in contact, it is on hold for free.',
      ru: 'Если активация модели закончилась вне контакта с противником, она бесплатно переходит к выжиданию.',
    },
    definition: { clauses: [{ type: 'trigger', on: 'activation-end', if: { engaged: false }, do: [goesOnHold] }] },
    example: redsTurn([guard(having('Vigilance')), raider(9)], endActivation),
  },
  survivalist: {
    ...of2017,
    title: { en: 'Survivalist', ru: 'Выживальщик' },
    text: {
      en: 'After an activation in which it paid AP for nothing but moves, it is on hold for free.',
      ru: 'После активации, в которой очки действия тратились только на перемещения, модель бесплатно переходит к выжиданию.',
    },
    house: {
      en: 'A charge is a move, but a move with a Quick Draw shot is not. Like any model it cannot hold while engaged; otherwise it always does, since that costs nothing.',
      ru: 'Нападение считается перемещением, а перемещение с выстрелом навскидку — нет. Как и любая модель, ангажированная она выжидать не может; иначе выжидает всегда, ведь это ничего не стоит.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'spends',
          if: { active: true, not: { action: ['move', 'charge'] } },
          do: [{ type: 'gain' }],
        },
        { type: 'trigger', on: 'attacks', if: { using: 'quick-draw' }, do: [{ type: 'gain', to: 'self' }] },
        {
          type: 'trigger',
          on: 'activation-end',
          if: { engaged: false, not: { has: 'survivalist' } },
          do: [goesOnHold],
        },
      ],
      counter: { most: 1, lasts: 'activation', quiet: true },
    },
    example: redsTurn([guard(having('Survivalist')), raider(9)], endActivation),
  },
  'combat-tactics': {
    ...of2017,
    title: { en: 'Combat Tactics', ru: 'Боевая тактика' },
    text: {
      en: 'It has several cards, and can change to another as it activates. Bring the others in its `cards`.',
      ru: 'У модели несколько карт, и в начале активации она может перейти на другую. Остальные передайте в её `cards`.',
    },
    house: {
      en: "Each card must print this ability. A card's AP count from the next round.",
      ru: 'Эта способность должна быть на каждой карте. Очки действия карты считаются со следующего раунда.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'activation-start',
          optional: true,
          default: 'decline',
          do: [{ type: 'profile', brought: [] }],
        },
      ],
    },
    example: answering(
      { 'guard.combat-tactics': 'use' },
      redsTurn(
        [
          guard({ ...having('Combat Tactics'), cards: [{ ...cardOf('Wary guard'), abilities: ['Combat Tactics'] }] }),
          raider(9),
        ],
        activate,
      ),
    ),
  },
  'power-generator': {
    ...of2017,
    title: { en: 'Power Generator', ru: 'Генератор энергии' },
    text: {
      en: 'From one activation to the next it can power its armor or its weapons. A weapon with a mode `powered` must be used in that mode while the weapons are powered, and cannot be at any other time.',
      ru: 'От одной активации до следующей модель может питать либо броню, либо оружие. Оружие с режимом `powered` обязано работать в нём, пока запитано, и не может в другое время.',
    },
    house: {
      en: 'It chooses as it activates, so send `activate` before a powered attack.',
      ru: 'Выбор делается в начале активации, поэтому перед усиленной атакой отправьте `activate`.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'activation-start',
          optional: true,
          do: [
            {
              type: 'choose',
              options: [
                { id: 'armor', name: { en: 'armor', ru: 'броня' }, do: [{ type: 'gain', counter: 'powered-armor' }] },
                { id: 'weapons', name: { en: 'weapons', ru: 'оружие' }, do: [{ type: 'gain' }] },
              ],
            },
          ],
        },
        { type: 'standing', while: { mode: 'powered', not: { has: 'power-generator' } }, forbid: ['wield'] },
      ],
      counter: {
        most: 1,
        lasts: 'until-activation',
        clauses: [{ type: 'standing', while: { otherMode: 'powered' }, forbid: ['wield'] }],
      },
    },
    example: redsTurn(
      [guard({ ...having('Power Generator'), weapons: [maul] }), raider()],
      { ...attack, mode: 'plain' },
      [15],
    ),
  },
  'powered-armor': {
    ...of2017,
    title: { en: 'Powered Armor', ru: 'Запитанная броня' },
    text: {
      en: 'A counter from Power Generator. Its holder saves with one more die and drops the highest. A 16 or more among the rest fails the save, whatever the AR, and costs one more HP.',
      ru: 'Жетон Генератора энергии. Его носитель делает спасбросок с лишним кубиком и отбрасывает наибольший. Если среди оставшихся есть 16 или больше, спасбросок провален при любом AR и теряется ещё одно очко здоровья.',
    },
    house: {
      en: 'A 20 does not cost a further HP on top of that.',
      ru: 'Двадцатка сверх этого ещё одного очка здоровья не отнимает.',
    },
    definition: {
      counter: {
        most: 1,
        lasts: 'until-activation',
        clauses: [{ type: 'standing', change: { spareSaves: 1 }, atMost: { overload: 16 } }],
      },
    },
    example: stroke({}, [5, 17, 4], { state: { counters: { 'powered-armor': 1 } } }),
  },
  'skylancer-jets': {
    ...of2017,
    title: { en: 'Skylancer Jets', ru: 'Ранец небесного копейщика' },
    text: {
      en: 'In an activation in which it has powered its armor it has +1 MV, and neither models nor terrain are in its way.',
      ru: 'В активацию, когда запитана броня, модель получает +1 MV, и ни модели, ни ландшафт ей не мешают.',
    },
    house: {
      en: 'It must still end where its base fits.',
      ru: 'Закончить перемещение она всё равно должна там, где помещается база.',
    },
    definition: {
      clauses: [
        {
          type: 'standing',
          while: { has: 'powered-armor', active: true },
          change: { mv: 1 },
          waive: ['rough', 'impassable', 'enemies', 'hazards'],
        },
      ],
    },
    example: scene([guard({ ...having('Skylancer Jets'), state: { counters: { 'powered-armor': 1 } } })], moveTo(15)),
  },
};
