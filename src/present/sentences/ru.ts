import { russian } from '../../engine/sentences/grammar.ts';
import type { en } from './en.ts';

export const ru: typeof en = {
  number: russian.number,
  error: 'Ошибка',
  total: 'итого',
  die: 'кубик',
  against: 'Против',
  needs: 'Нужно',
  answerWith: (json) => `Повторите запрос с ${json} или с "assumeDefaults": true.`,
  addFaces: (count) =>
    `Повторите запрос, добавив ${russian.counted(count, 'значение', 'значения', 'значений')} кубика.`,
  houseRuling: (chosen, others) => `Домашнее правило. ${chosen}. Чтобы играть иначе, укажите ${others.join(' или ')}.`,
  unapplied: (model, ability, nearest) =>
    `Не учтено: Umpire не знает способности «${ability}» у модели ${model}.${nearest ? ` Ближайшая известная — ${nearest}.` : ''}`,
  leftOut: (model, ability, parts) => `Не учтено в способности «${ability}» модели ${model}: ${parts}`,
  incomplete: (model, ability, missing, form) =>
    `Не учтено: у способности «${ability}» модели ${model} не указано ${missing === 'number' ? 'число' : 'ключевое слово'}. Запишите её как ${form}.`,
  warning: (text) => `Предупреждение: ${text}`,
  unusedFaces: (faces) => `Лишние значения кубиков: ${faces}.`,
  unusedChoices: (ids) => `Лишние ответы: ${ids}.`,
  seed: (seed) => `Зерно: ${seed}`,
  illegal: 'Так нельзя.',
  noAttempt: 'В этом действии нет ни успеха, ни провала, поэтому нет и шанса успеха.',
  estimate: (samples, points, confidence) =>
    `Это оценка, а не точные шансы; число проб: ${samples}. С доверительной вероятностью ${confidence}% шанс отличается ` +
    `от истинного не больше чем на ${russian.number(points)} п. п. Редкий исход мог не выпасть.`,
  oddsFor: (model) => `Шансы: ${model}`,
  loses: (amount) => `теряет ${amount}`,
  unharmed: 'без потерь',
  isRemoved: (chance) => `Шанс, что модель уберут со стола, уже учтён выше: ${chance}.`,
  expected: 'потери в среднем',
  assumed: (what) => `Принято по умолчанию: ${what}.`,
  assumedChoice: (id, question) => `Принят ответ по умолчанию на вопрос «${question}» (${id}).`,
  standIns:
    'Характеристики, о которых не спрашивали, условны. Если определение их читает, сверьтесь с `request` в JSON.',
  afterHit: 'После попадания:',
  withDice: (faces) => `С кубиками ${faces}:`,
  takePath: (type) => `Отправьте действие "${type}" с полем:`,
  detour: 'Туда можно дойти таким путём:',
  notAllowed: (action) => `Нельзя: ${action}`,
  next: (step, who) => `Следующий шаг: ${step}${russian.aside(russian.listOf(who))}.`,
  nthRequest: (place, count) => `== Запрос ${place} из ${count} ==`,
  partlyListed: 'Предел работы исчерпан раньше, чем найдены все места, пути, причины и шансы.',
  nothingLegal: 'Сейчас ничего сделать нельзя.',
  ap: 'ОД',
  moveUpTo: (actor, type, distance, ability) =>
    `${actor}: перемещение (${type}) не дальше ${russian.inches(distance)}${ability ? ` со способностью ${ability}` : ''}.`,
  basis: { core: 'базовое правило', published: 'опубликованное правило', house: 'домашнее правило' },
  edition: (edition, other) =>
    `${edition === 'both' ? 'В обеих редакциях' : `Из редакции ${edition} года`}${other ? `; в другой это название означает \`${other}\`` : ''}.`,
  published: 'По публикациям:',
  house: 'Домашнее правило:',
  option: (name, title, usual) => `Настройка ${name} («${title}»), по умолчанию ${usual}.`,
  corrected: (game, version) => `${game}, исправления версии ${version}:`,
  changedDefault: (name, usual, before) =>
    `Настройка ${name} по умолчанию равна ${usual}; прежние версии судили так, будто задано ${name}=${before}.`,
  example: 'Пример:',
  alsoCalled: (words) => `Игроки также говорят: ${words}.`,
  noRules: 'В правилах такого нет.',
  parameters: 'Параметры:',
  houseOptions: 'Домашние настройки, которые тоже задаются параметрами:',
  grid: (step) => `Клетка — ${step}"`,
  reserves: (names) => `В резерве: ${russian.listOf(names)}.`,
  worth: (points, isAtEnd) => `${russian.number(points)} ${isAtEnd ? 'в конце игры' : 'за раунд'}`,
  round: (round, last, target) =>
    `Раунд ${round} из ${last}.${target ? ` Победный счёт — ${russian.number(target)}.` : ''}`,
  tryIt: 'Попробуйте:',
  guide: {
    intro: 'Umpire — неофициальный судья для Dark Age и Anima Tactics.',
    ask: 'Разрешить спор:',
    inWords: 'можно ли стрелять в ближнем бою',
    questions: 'Узнать параметры вопроса:',
    rules: 'Найти правило:',
    abilities: 'Узнать, что делает способность и как она записана:',
    resolve: 'Рассудить действие на целом столе:',
    more: (origin) =>
      `Для русского языка добавляйте lang=ru. В браузере ${origin}/ — игровой стол, а ${origin}/docs — описание API.`,
  },
};
