/** The prose of the vocabulary pages. Each section has its heading, its introduction and its columns. */
import type { Translated } from '../src/engine/sentences/phrase.ts';

const en = {
  intro: (name: string) =>
    `# The ability vocabulary of ${name}\n\nEvery word that a definition can use, generated from the words that the ` +
    'rules know. A word that **needs** something is an error wherever that is not **on hand**. `self`, `subject` and ' +
    '`giver` are always on hand. In the examples, the model in hand is the target, and `marked` stands for an ability or a counter of your own.',
  moments: ['Moments', "For a trigger's `on`, and the fact `did`.", 'Moment', 'When', 'On hand'],
  numbers: [
    'Numbers',
    "For a standing clause's `set`, `change`, `atLeast` and `atMost`. A stat can also be read by a formula's `stat`.",
    'Number',
    'Reads',
    'On hand',
    'Notes',
  ],
  deeds: ['Deeds', 'For `forbid`, and the fact `can`.', 'Deed', 'The model cannot', 'On hand', 'Notes'],
  waivers: ['Waivers', 'For `waive`.', 'Waiver', 'The model ignores', 'On hand', 'Notes'],
  playedAs: ['Basic actions', "For an action's `as`.", 'Action', 'Played as', 'On hand'],
  counters: [
    'Marks and built-in counters',
    'Name them wherever a counter is named. A mark is a state that the core rules keep.',
    'Id',
    'Title',
    'What it does',
  ],
  quantities: [
    'Quantities',
    'An amount by itself, or a formula\'s `the`. In a condition it takes bounds: `{"health":{"atMost":2}}`.',
    'Quantity',
    'Reads',
    'Needs',
  ],
  facts: ['Facts', 'The keys of a condition.', 'Fact', 'Meaning', 'Takes', 'Needs', 'Example, and how it reads'],
  verbs: [
    'Verbs',
    "An effect's `type`. A field in **bold** is required. `to` names the recipient: a role, or `{where, nearest?, choose?}`.",
    'Verb',
    'Meaning',
    'Fields',
    'Needs',
    'Example, and how it reads',
  ],
  fieldNote: (description: string) => description,
  stat: 'a stat',
  inches: 'in inches',
  onWeapon: 'works on a weapon',
  mark: 'A mark',
  or: 'or',
  orList: 'or a list',
  listOf: 'list of',
  types: { string: 'text', integer: 'whole number', number: 'number', boolean: '`true` or `false`', object: 'object' },
};

/** A field's description belongs to its schema, which is in English. One that is missing here stays so. */
const FIELD_NOTES_RU: Record<string, string> = {
  'The lowest face for `do`; 1 by default.': 'Наименьшее значение для `do`; по умолчанию 1.',
  "The ability's own by default.": 'По умолчанию — жетон самой способности.',
  '1 by default.': 'По умолчанию 1.',
  'All of them by default.': 'По умолчанию все.',
  '`attack` is for the attack that is about to be made or to hit.':
    '`attack` — на атаку, которая вот-вот будет сделана или попадёт.',
  'It adds to what the same ability gave before, rather than replace it.':
    'Добавляется к тому, что та же способность дала раньше, а не заменяет это.',
  'The bearer by default.': 'По умолчанию владелец.',
  'Inches from `of`, base to base. Anywhere on the table by default.':
    'Дюймы от `of`, от базы до базы. По умолчанию в любом месте стола.',
  'No enemy may be within so many inches.': 'В стольких дюймах не должно быть противников.',
  'A model, without its place or its state.': 'Модель без места и состояния.',
  'What rulings call it. Without one, its id.': 'Как это называют решения.',
  'By default `heavy` if it blocks sight, else `none`.': 'По умолчанию `heavy`, если закрывает обзор, а иначе `none`.',
  'False by default.': 'По умолчанию `false`.',
  '`open` by default.': 'По умолчанию `open`.',
  '`any` by default. `same` is one roll with the weapon of this attack.':
    'По умолчанию `any`. `same` — один бросок оружием этой атаки.',
  'With `same`: the distance does not matter, though sight does.':
    'Вместе с `same`: дистанция не важна, но видимость нужна.',
  'In force for the attack.': 'Действуют на эту атаку.',
  'It is a melee attack, whatever the distance.': 'Это ближняя атака на любой дистанции.',
  'From the edge of the base at its center.': 'От края базы, стоящей в центре.',
  '`others` by default. `friends` takes in the user.': 'По умолчанию `others`. `friends` включает владельца.',
};

const ru: typeof en = {
  intro: (name) =>
    `# Словарь способностей ${name}\n\nВсе слова, из которых строится определение; страница собрана из тех же слов, ` +
    'что знают правила. Слово, которому что-то **нужно**, — ошибка там, где это не **доступно**. `self`, `subject` и ' +
    '`giver` доступны всегда. В примерах речь идёт о цели, а `marked` — ваша собственная способность или жетон.',
  moments: ['Моменты', 'Для поля `on` триггера и для факта `did`.', 'Момент', 'Когда', 'Доступно'],
  numbers: [
    'Числа',
    'Для полей `set`, `change`, `atLeast` и `atMost` постоянного пункта. Характеристику читает и поле `stat` формулы.',
    'Число',
    'Читается',
    'Доступно',
    'Примечания',
  ],
  deeds: ['Запреты', 'Для поля `forbid` и для факта `can`.', 'Слово', 'Модель не может', 'Доступно', 'Примечания'],
  waivers: ['Послабления', 'Для поля `waive`.', 'Слово', 'Модель игнорирует', 'Доступно', 'Примечания'],
  playedAs: ['Базовые действия', 'Для поля `as` действия.', 'Действие', 'Разыгрывается как', 'Доступно'],
  counters: [
    'Состояния и встроенные жетоны',
    'Их можно называть везде, где называют жетон. Состояние ведут сами базовые правила.',
    'Id',
    'Название',
    'Что делает',
  ],
  quantities: [
    'Величины',
    'Количество само по себе или поле `the` формулы. В условии величине задают границы: `{"health":{"atMost":2}}`.',
    'Величина',
    'Читается',
    'Нужно',
  ],
  facts: ['Факты', 'Ключи условия.', 'Факт', 'Смысл', 'Значение', 'Нужно', 'Пример и как он читается'],
  verbs: [
    'Глаголы',
    'Поле `type` эффекта. **Жирным** выделены обязательные поля. `to` задаёт получателя: роль или `{where, nearest?, choose?}`.',
    'Глагол',
    'Смысл',
    'Поля',
    'Нужно',
    'Пример и как он читается',
  ],
  fieldNote: (description) => FIELD_NOTES_RU[description] ?? description,
  stat: 'характеристика',
  inches: 'в дюймах',
  onWeapon: 'работает на оружии',
  mark: 'Состояние',
  or: 'или',
  orList: 'или список',
  listOf: 'список:',
  types: { string: 'текст', integer: 'целое число', number: 'число', boolean: '`true` или `false`', object: 'объект' },
};

export const VOCABULARY_LABELS: Translated<typeof en> = { en, ru };
