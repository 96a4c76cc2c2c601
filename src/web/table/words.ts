import { inBothLanguages } from '../words/language.ts';

export const useTableWords = inBothLanguages(
  {
    setUp: 'Set up',
    newTable: 'Another table',
    examples: 'Examples…',
    load: 'Load JSON',
    notOpened: 'This link does not open',
    replace: {
      title: 'Replace your table?',
      text: 'You have set up or played what is on it. Undo can bring it back.',
      yes: 'Replace it',
      keep: 'Keep my table',
    },
    share: { title: 'Share and save', curl: 'Copy curl', save: 'Save JSON' },
  },
  {
    setUp: 'Править',
    newTable: 'Другой стол',
    examples: 'Примеры…',
    load: 'Загрузить JSON',
    notOpened: 'Эта ссылка не открывается',
    replace: {
      title: 'Заменить ваш стол?',
      text: 'На нём ваша расстановка или партия. Кнопка «Откат» под столом вернёт её.',
      yes: 'Заменить',
      keep: 'Оставить мой стол',
    },
    share: { title: 'Поделиться и сохранить', curl: 'Копировать curl', save: 'Сохранить JSON' },
  },
);
