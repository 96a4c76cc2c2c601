import { legality } from '../../../engine/faq/gauges.ts';
import type { Questions } from '../rulebook/scenes.ts';
import { fielding } from './rulebook.ts';

export const forceFaq: Questions = {
  'availability-at-750': {
    rules: ['availability'],
    en: [
      'How many copies of a model with availability 2/500 may a force of 750 points hold?',
      'How many of the same model can I take?',
    ],
    ru: [
      'Сколько копий модели с доступностью 2/500 можно взять в отряд на 750 очков?',
      'Сколько одинаковых моделей можно взять?',
    ],
    greatest: (count) => fielding(count, { name: 'Pikeman', cost: 30, availability: '2/500' }, 750),
    read: legality,
    unit: 'count',
  },
  'mixing-factions': {
    rules: ['availability'],
    en: ['May a force mix factions or subfactions?', 'Can I take allies or mercenaries?'],
    ru: ['Можно ли смешивать в отряде фракции или подфракции?', 'Можно ли брать союзников или наёмников?'],
    atTheTable: {
      en: "It checks a force's cost and availability, but not its faction. Check that against your faction's own list.",
      ru: 'Он проверяет стоимость и доступность, но не фракцию. Сверьте отряд со списком своей фракции.',
    },
  },
  'secondary-objectives': {
    rules: ['objectives'],
    en: ['How are secondary objective cards drawn and scored?', 'How do the official missions work?'],
    ru: ['Как тянуть и засчитывать карты второстепенных задач?', 'Как играть официальные миссии?'],
    atTheTable: {
      en: 'It holds none of the publisher\'s cards or missions. Play them at the table with `scoring: "manual"`, or write them as a scenario of your own.',
      ru: 'У него нет карт и миссий издателя. Разыграйте их за столом с ручным подсчётом очков или опишите как собственный сценарий.',
    },
  },
};
