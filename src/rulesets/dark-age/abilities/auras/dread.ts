/** What spreads Panic around a model, and what keeps it away. */
import type { Effect } from '../../../../engine/abilities/language/definition.ts';
import type { Words } from '../../language/words.ts';
import { attack, guard, model, raider, scene } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2013, of2017 } from '../entry.ts';
import { activate, frail, having, redsTurn, squire, use } from '../example-scenes.ts';
import { anotherFriend, called, enemy, friend } from '../shorthand.ts';

/** A failed PS test panics the model in hand, or does worse to one that has Panic already. */
const frightens = (worse: Effect<Words>): Effect<Words> => ({
  type: 'test',
  by: 'it',
  stat: 'ps',
  fail: [{ type: 'if', if: { has: 'panic' }, do: [worse], else: [{ type: 'panic' }] }],
});

const nightmare: Effect<Words>[] = [{ type: 'each', to: 'subject', do: [frightens({ type: 'hit', pw: 4 })] }];
const saint = { ...anotherFriend, ...called('$x'), inSight: true } as const;
const panicked = guard({ state: { morale: 'panic' } });

export const dread: AbilityEntries = {
  'horrific-visage': {
    ...of2017,
    title: { en: 'Horrific Visage', ru: 'Ужасающий облик' },
    text: {
      en: 'Enemies within 4" cannot be rid of Panic. One that activates there with Panic tests PS, and a failure costs it 1 AP.',
      ru: 'Противники в 4" не могут избавиться от Паники. Тот, кто активируется там с Паникой, проходит тест PS и при провале теряет очко действия.',
    },
    house: {
      en: 'It tests once, however many such models are near.',
      ru: 'Тест один, сколько бы таких моделей ни было рядом.',
    },
    definition: {
      clauses: [
        { type: 'standing', for: { ...enemy, within: 4 }, forbid: ['lose-panic'] },
        {
          type: 'trigger',
          on: 'activation-start',
          for: { ...enemy, within: 4, has: 'panic' },
          stacks: false,
          do: [{ type: 'test', by: 'subject', stat: 'ps', fail: [{ type: 'ap', to: 'subject', amount: -1 }] }],
        },
      ],
    },
    example: redsTurn([panicked, raider(3, having('Horrific Visage'))], activate, [11]),
  },
  'nightmare-aura': {
    ...of2017,
    title: { en: 'Nightmare Aura', ru: 'Аура кошмара' },
    text: {
      en: 'Any other model tests PS when it moves into contact with this one, or activates within 1" of it. A failure gives it Panic, or a PW 4 hit if it has Panic already.',
      ru: 'Любая другая модель проходит тест PS, когда подходит к этой вплотную или активируется в 1" от неё. Провал даёт Панику, а если та уже есть — попадание с PW 4.',
    },
    house: {
      en: "Friends test too, and the test comes before a charge's attack. Being pushed is not moving.",
      ru: 'Союзники тоже проходят тест, и он идёт раньше атаки при нападении. Отбрасывание перемещением не считается.',
    },
    definition: {
      clauses: [
        { type: 'trigger', on: 'moves', for: { another: true, within: 0 }, do: nightmare },
        { type: 'trigger', on: 'activation-start', for: { another: true, within: 1 }, do: nightmare },
      ],
    },
    example: redsTurn([guard(), raider(1, having('Nightmare Aura'))], activate, [13]),
  },
  'echoes-of-death': {
    ...of2017,
    title: { en: 'Echoes of Death', ru: 'Отголоски смерти' },
    alsoPrinted: ['Death Echo'],
    text: {
      en: 'Killing an enemy in melee gives it a single counter. For that and 1 AP, every enemy within 2" tests PS: a failure gives Panic, or costs 1 HP if it has Panic already.',
      ru: 'Убив противника в рукопашной, модель получает единственный жетон. За него и одно очко действия каждый противник в 2" проходит тест PS: провал даёт Панику, а если та уже есть — отнимает очко здоровья.',
    },
    definition: {
      clauses: [
        { type: 'trigger', on: 'kills', if: { attack: 'melee', other: enemy }, do: [{ type: 'gain', to: 'self' }] },
        {
          type: 'action',
          cost: { ap: 1, counters: { 'echoes-of-death': 1 } },
          do: [{ type: 'each', to: { where: { ...enemy, within: 2 } }, do: [frightens({ type: 'wound', amount: 1 })] }],
        },
      ],
      counter: { most: 1 },
    },
    example: scene(
      [guard({ ...having('Echoes of Death'), state: { counters: { 'echoes-of-death': 1 } } }), raider(1)],
      use('echoes-of-death'),
      [13],
    ),
  },
  'bannerman-of-john': {
    ...of2017,
    title: { en: 'Bannerman of John', ru: 'Знаменосец Иоанна' },
    text: {
      en: 'A friend that activates within 8" is rid of Panic for free. No enemy changes the PS of friends within 8".',
      ru: 'Союзник, активирующийся в 8", бесплатно избавляется от Паники. Противники не могут менять PS союзников в 8".',
    },
    house: {
      en: 'It is among its own friends, and a PS is safe only while its model is that near.',
      ru: 'Модель входит в число своих союзников, а PS защищён, только пока его обладатель так близко.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'activation-start',
          for: { ...friend, within: 8, has: 'panic' },
          do: [{ type: 'clear', to: 'subject', counter: 'panic' }],
        },
        { type: 'standing', for: { ...friend, within: 8 }, waive: ['enemy-ps'] },
      ],
    },
    example: redsTurn([panicked, squire(having('Bannerman of John')), raider(9)], activate),
  },
  'for-saint-and-glory': {
    ...of2013,
    title: { en: 'For Saint and Glory', ru: 'За святого и славу' },
    text: {
      en: 'It has Never Panic while it can see a friend called x, and gains Panic if it sees that friend die.',
      ru: 'Пока модель видит союзника x, у неё есть Бесстрашие, а увидев его гибель, она получает Панику.',
    },
    definition: {
      takes: [{ type: 'keyword' }],
      clauses: [
        { type: 'standing', while: { some: saint }, grant: ['never-panic'] },
        { type: 'trigger', on: 'dies', for: saint, do: [{ type: 'panic', to: 'self' }] },
      ],
    },
    example: scene(
      [guard(), raider(0, frail), model('zealot', 'blue', 15, 15, having('For Saint and Glory (raider)'))],
      attack,
      [5, 15],
    ),
  },
};
