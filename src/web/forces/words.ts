import { inBothLanguages } from '../words/language.ts';

export const useForceWords = inBothLanguages(
  {
    chooseFiles: 'Choose files…',
    reading: 'Reading…',
    samples: 'Sample cards',
    files: 'A BattleScribe or New Recruit roster, catalogues together with their game file, or a CSV sheet.',
    template: 'Get a sheet to fill in',
    imported: (cards: number, whole: number) => `Cards: ${cards}. Applied in full: ${whole}.`,
    skipped: (count: number) => `Skipped: ${count}`,
    search: 'Find by name or keyword',
    noneFound: 'No card has that name or keyword.',
    card: {
      cost: (cost: string) => `${cost}\u00a0pts`,
      weapons: 'Weapons',
      applied: 'Applied',
      upgrades: 'Upgrades, applied only from a roster',
    },
    nonePicked: 'Pick models with +.',
    unpickAll: 'Clear',
    confirm: 'Use this force',
  },
  {
    chooseFiles: 'Выбрать файлы…',
    reading: 'Читаем…',
    samples: 'Образцы карт',
    files: 'Ростер BattleScribe или New Recruit, каталоги вместе с файлом игры или таблица CSV.',
    template: 'Скачать таблицу для заполнения',
    imported: (cards, whole) => `Карт: ${cards}. Учтено полностью: ${whole}.`,
    skipped: (count) => `Пропущено: ${count}`,
    search: 'Поиск по имени или ключевому слову',
    noneFound: 'Нет карты с таким именем или ключевым словом.',
    card: {
      cost: (cost) => `${cost}\u00a0очк.`,
      weapons: 'Оружие',
      applied: 'Учтено',
      upgrades: 'Улучшения (учитываются только из ростера)',
    },
    nonePicked: 'Выберите модели кнопкой «+».',
    unpickAll: 'Сбросить',
    confirm: 'Взять этот отряд',
  },
);
