/** The rulebook's own scenes name their models and props by English ids. In Russian they are told by Russian names. */
import type { Ruleset } from '../engine/ruleset.ts';
import type { Language, Speak } from '../engine/sentences/phrase.ts';
import { type Voice, voiceOf } from './voice.ts';

const RUSSIAN_NAMES: Readonly<Record<string, string>> = {
  red: 'Красный игрок',
  blue: 'Синий игрок',

  guard: 'Страж',
  raider: 'Налётчик',
  scout: 'Разведчик',
  sentry: 'Часовой',
  squire: 'Оруженосец',
  page: 'Паж',
  thug: 'Громила',
  zealot: 'Фанатик',
  hound: 'Гончая',
  Captain: 'Капитан',
  'Well Captain': 'Капитан колодца',
  Duelist: 'Дуэлянт',
  Pikeman: 'Пикинёр',
  Runner: 'Гонец',
  Ilsa: 'Ильза',
  Borin: 'Борин',
  Maren: 'Марен',
  Nadia: 'Надя',
  Corvin: 'Корвин',
  Vesper: 'Веспер',
  Wisp: 'Огонёк',

  sword: 'меч',
  dagger: 'кинжал',
  pike: 'пика',
  scythe: 'коса',
  jaws: 'челюсти',
  rifle: 'винтовка',
  mortar: 'миномёт',
  flamer: 'огнемёт',
  burst: 'очередь',
  slug: 'пуля',
  fury: 'ярость',
  dread: 'ужас',
  patch: 'заплатка',
  mend: 'починка',
  Mend: 'Починка',
  plain: 'без усиления',
  Venom: 'Отрава',
  'Heavy Blow': 'Тяжёлый удар',
  'Ember Rain': 'Дождь углей',
  'Giant Killer': 'Гроза великанов',
  Flurry: 'Шквал',
  Flash: 'Вспышка',
  Focus: 'Сосредоточение',
  Ward: 'Оберег',
  Ram: 'Таран',
  Unweave: 'Развеивание',
  Veil: 'Завеса',
  Brace: 'Упор',

  wall: 'стена',
  house: 'дом',
  wood: 'лес',
  marsh: 'болото',
  hedge: 'изгородь',
  ruin: 'развалина',
  boulder: 'валун',
  tower: 'башня',
  well: 'колодец',
  shrine: 'святилище',
  'higher ground': 'позиция выше',
};

const NAME = new RegExp(`\\b(${Object.keys(RUSSIAN_NAMES).join('|')})\\b`, 'g');

const recast =
  (speak: Speak): Speak =>
  (phrase) =>
    speak(phrase).replace(NAME, (name) => RUSSIAN_NAMES[name] ?? name);

/** Only for a scene of the rulebook: a caller's names are never changed. */
export function narratorOf(ruleset: Ruleset, language: Language): Voice {
  const voice = voiceOf(ruleset, language);
  if (language !== 'ru') return voice;
  const sentence: Speak = (phrase) => recast(voice.sentence)(phrase).replace(/^./, (first) => first.toUpperCase());
  return { language, words: recast(voice.words), sentence, paragraph: (phrases) => phrases.map(sentence).join(' ') };
}
