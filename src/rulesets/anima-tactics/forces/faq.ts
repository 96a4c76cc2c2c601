import { legality } from '../../../engine/faq/gauges.ts';
import type { Questions } from '../rulebook/scenes.ts';
import { fielding } from './rulebook.ts';

const several = (count: number, keyword: string) =>
  fielding(...Array.from({ length: count }, (_, at) => ({ name: `${keyword} ${at + 1}`, keywords: [keyword] })));

export const forceFaq: Questions = {
  'light-with-dark': {
    rules: ['light-and-dark'],
    en: ['May a party hold both Light and Dark characters?', 'Can I mix Light and Dark factions?'],
    ru: ['Можно ли взять в отряд персонажей и Света, и Тьмы?', 'Можно ли смешивать Свет и Тьму?'],
    scene: fielding({ name: 'Ilsa', keywords: ['Light'] }, { name: 'Vesper', keywords: ['Dark'] }),
    read: legality,
  },
  'neutral-with-dark': {
    rules: ['light-and-dark'],
    en: ['May a Neutral character join a Dark party?', 'Can I take neutral characters with Light or Dark?'],
    ru: ['Может ли нейтральный персонаж войти в отряд Тьмы?', 'Можно ли брать нейтралов к Свету или Тьме?'],
    scene: fielding({ name: 'Ilsa', keywords: ['Neutral'] }, { name: 'Vesper', keywords: ['Dark'] }),
    read: legality,
  },
  'leaders-at-300': {
    rules: ['leaders'],
    en: ['How many leaders may a party of 300 levels hold?', 'How many leaders can I take?'],
    ru: ['Сколько лидеров можно взять в отряд на 300 уровней?', 'Сколько лидеров может быть в отряде?'],
    greatest: (count) => several(count, 'Leader'),
    read: legality,
    unit: 'count',
  },
  'agents-at-300': {
    rules: ['agents'],
    en: ['How many agents may a party of 300 levels hold?', 'How many agents can I take?'],
    ru: ['Сколько агентов можно взять в отряд на 300 уровней?', 'Сколько агентов может быть в отряде?'],
    greatest: (count) => several(count, 'Agent'),
    read: legality,
    unit: 'count',
  },
  'advantage-cards': {
    rules: ['force-limit'],
    en: ['How are Advantage cards bought and played?', 'Can I use an advantage card, an item or a plot card?'],
    ru: ['Как покупать и разыгрывать карты Преимуществ?', 'Можно ли сыграть карту преимущества, предмета или интриги?'],
    atTheTable: {
      en: 'It holds no such cards. Follow the card: count its cost yourself, and send what it does as `modifiers`, an `effect` action or an ability of your own.',
      ru: 'Таких карт у него нет. Следуйте тексту карты: учтите её стоимость сами, а действие заявите как модификатор, эффект или собственную способность.',
    },
  },
  'official-missions': {
    rules: ['objectives'],
    en: ["How are the publisher's missions chosen and scored?", 'How do secret mission objectives work?'],
    ru: ['Как выбирать и засчитывать миссии издателя?', 'Как работают тайные задания?'],
    atTheTable: {
      en: 'It holds none of them. Play them at the table with `scoring: "manual"`, or write them as a scenario of your own.',
      ru: 'У него их нет. Разыграйте их за столом с ручным подсчётом очков или опишите как собственный сценарий.',
    },
  },
};
