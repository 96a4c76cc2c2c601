/** What bears on building a force, and on what a model counts as. */
import type { Clause, Condition } from '../../../../engine/abilities/language/definition.ts';
import { fielding } from '../../forces/rulebook.ts';
import type { Words } from '../../language/words.ts';
import { attack, guard, raider, scene, stroke } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2017, takesNumber } from '../entry.ts';
import { having } from '../example-scenes.ts';
import { anotherFriend, called, friend, takesAbilities } from '../shorthand.ts';

const barredWhile = (condition: Condition<Words>): Clause<Words> => ({
  type: 'standing',
  while: condition,
  forbid: ['be-fielded'],
});

const countOf = (ability: string) => ({ models: { ...friend, ability } }) as const;
const [solar, lunar] = [countOf('solar-balance'), countOf('lunar-balance')];
const balanced = { clauses: [barredWhile({ not: { compare: { amount: solar, atLeast: lunar, atMost: lunar } } })] };

const takesModel = [{ type: 'keyword' }] as const;
const chosenBeforehand = { takes: takesNumber, clauses: [] };

export const mustering: AbilityEntries = {
  'matched-set': {
    ...of2017,
    title: { en: 'Matched Set', ru: 'Неразлучные' },
    text: {
      en: 'A force can have it only together with a model called x.',
      ru: 'Её можно взять в отряд только вместе с моделью x.',
    },
    definition: { takes: takesModel, clauses: [barredWhile({ not: { some: { ...anotherFriend, ...called('$x') } } })] },
    example: fielding(1, having('Matched Set (Squire)')),
  },
  animosity: {
    ...of2017,
    title: { en: 'Animosity', ru: 'Вражда' },
    text: {
      en: 'It is never in one force with a model named x.',
      ru: 'Она не бывает в одном отряде с моделью по имени x.',
    },
    definition: {
      takes: [{ type: 'keyword', many: true }],
      clauses: [barredWhile({ some: { ...anotherFriend, named: ['$x'] } })],
    },
    example: fielding(2, { name: 'Duelist', ...having('Animosity (Duelist)') }),
  },
  'unusual-clients': {
    ...of2017,
    title: { en: 'Unusual Clients', ru: 'Необычные заказчики' },
    text: { en: 'It hires itself only to a force of the faction x.', ru: 'Она нанимается только в отряд фракции x.' },
    house: {
      en: 'A force is of a faction if one of its models that is no Bounty Hunter has that keyword.',
      ru: 'Отряд принадлежит фракции, если это ключевое слово есть у какой-либо его модели, кроме наёмников (Bounty Hunter).',
    },
    definition: {
      takes: [{ type: 'keyword', many: true }],
      clauses: [
        barredWhile({ not: { some: { ...anotherFriend, keyword: ['$x'], not: { keyword: 'Bounty Hunter' } } } }),
      ],
    },
    example: fielding(1, having('Unusual Clients (Nomads)')),
  },
  'solar-balance': {
    ...of2017,
    title: { en: 'Solar Balance', ru: 'Солнечное равновесие' },
    text: {
      en: 'A force has as many models with Lunar Balance as with this.',
      ru: 'В отряде столько же моделей с Лунным равновесием, сколько с этой способностью.',
    },
    definition: balanced,
    example: fielding(1, having('Solar Balance')),
  },
  'lunar-balance': {
    ...of2017,
    title: { en: 'Lunar Balance', ru: 'Лунное равновесие' },
    text: {
      en: 'A force has as many models with Solar Balance as with this.',
      ru: 'В отряде столько же моделей с Солнечным равновесием, сколько с этой способностью.',
    },
    definition: balanced,
    example: fielding(1, having('Lunar Balance')),
  },
  'first-generation': {
    ...of2017,
    title: { en: 'First Generation', ru: 'Первое поколение' },
    text: {
      en: 'Nothing that asks for the keyword Brood or Broodfolk finds it, though it is a friend to its force as ever.',
      ru: 'Ничто, требующее ключевого слова Brood или Broodfolk, к ней не относится, хотя своему отряду она остаётся союзником.',
    },
    definition: { clauses: [{ type: 'standing', disown: ['Brood', 'Broodfolk'] }] },
    example: scene(
      [guard(having('Hatred (Brood)')), raider(0, { keywords: ['Brood'], ...having('First Generation') })],
      attack,
      [11],
    ),
  },
  'bio-gen': {
    ...of2017,
    title: { en: 'Bio-Gen', ru: 'Биоген' },
    text: {
      en: 'It has x Bio-Gens, which are chosen before the game. Put those among its abilities; nothing else is left to apply in play.',
      ru: 'У модели x биогенов, которые выбирают до игры. Впишите их в её способности; больше в ходе игры применять нечего.',
    },
    definition: chosenBeforehand,
    example: stroke({}, [11], having('Bio-Gen (2)')),
  },
  upgrade: {
    ...of2017,
    title: { en: 'Upgrade', ru: 'Модернизация' },
    text: {
      en: 'It has x Upgrades, which are chosen before the game. Put those among its abilities; nothing else is left to apply in play.',
      ru: 'У модели x модернизаций, которые выбирают до игры. Впишите их в её способности; больше в ходе игры применять нечего.',
    },
    definition: chosenBeforehand,
    example: stroke({}, [11], having('Upgrade (2)')),
  },
  'fixed-upgrade': {
    ...of2017,
    title: { en: 'Fixed Upgrade', ru: 'Заданная модернизация' },
    alsoPrinted: ['Bio-Gen', 'Upgrade'],
    text: {
      en: 'Where Bio-Gen or Upgrade names one in place of a number, the model has that ability. It must be built in, or among your definitions.',
      ru: 'Если в Bio-Gen или Upgrade вместо числа стоит название, у модели есть эта способность. Она должна быть встроенной или входить в ваши определения.',
    },
    definition: { takes: takesAbilities, clauses: [{ type: 'standing', grant: ['$x'] }] },
    example: stroke({}, [5, 12], having('Upgrade (+2 AR)')),
  },
};
