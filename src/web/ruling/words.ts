import { inBothLanguages } from '../words/language.ts';

export const useRuleWords = inBothLanguages(
  {
    edition: (year: string) => `${year} edition`,
    example: 'Worked example',
    steps: 'Step by step',
    questions: 'Common questions',
    usualAnswers: 'These short answers are without your house rulings. Open a question to have them counted.',
  },
  {
    edition: (year) => `редакция ${year} года`,
    example: 'Разобранный пример',
    steps: 'По шагам',
    questions: 'Частые вопросы',
    usualAnswers: 'Эти краткие ответы даны без ваших домашних правил. Откройте вопрос, чтобы учесть их.',
  },
);
