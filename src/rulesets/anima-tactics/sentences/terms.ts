import type { Language, Translated } from '../../../engine/sentences/phrase.ts';
import type { Stat, StateName } from '../schemas/terms.ts';
import { animaSentences, ru } from './grammar.ts';

type Term = Stat | StateName | 'charge' | 'dodge' | 'escape' | 'seek' | 'resist';

/** Stats, rolls and states, as a card prints them. */
export const TERMS: Record<Term, Translated> = {
  attack: { en: 'Attack', ru: 'Атака' },
  damage: { en: 'Damage', ru: 'Повреждения' },
  defense: { en: 'Defense', ru: 'Защита' },
  armor: { en: 'Armor', ru: 'Доспех' },
  resistance: { en: 'Resistance', ru: 'Сопротивление' },
  walk: { en: 'Walk', ru: 'Ходьба' },
  run: { en: 'Run', ru: 'Бег' },
  range: { en: 'Range', ru: 'Дальность' },
  controlZone: { en: 'Control zone', ru: 'Зона контроля' },
  apMax: { en: 'Maximum AP', ru: 'Предел очков действия' },
  apRecovery: { en: 'AP recovery', ru: 'Восстановление очков действия' },
  charge: { en: 'Charge', ru: 'Нападение' },
  dodge: { en: 'Dodge', ru: 'Уклонение' },
  escape: { en: 'Escape', ru: 'Уход из боя' },
  seek: { en: 'Seek', ru: 'Поиск' },
  resist: { en: 'Resistance', ru: 'Сопротивление' },
  haste: { en: 'Haste', ru: 'Ускорение' },
  slow: { en: 'Slow', ru: 'Замедление' },
  shield: { en: 'Shield', ru: 'Щит' },
  protection: { en: 'Protection', ru: 'Оберег' },
  healing: { en: 'Healing', ru: 'Исцеление' },
  paralyzed: { en: 'Paralyzed', ru: 'Паралич' },
  blind: { en: 'Blind', ru: 'Слепота' },
  poison: { en: 'Poison', ru: 'Яд' },
  doom: { en: 'Doom', ru: 'Рок' },
  seal: { en: 'Seal', ru: 'Печать' },
  berserk: { en: 'Berserk', ru: 'Берсерк' },
};

/** A term that the game does not know is shown as it was typed. */
const termIn =
  (language: Language) =>
  (term: string): string =>
    Object.hasOwn(TERMS, term) ? TERMS[term as Term][language] : term;

export const { term: termPhrase, life: lifePhrase } = animaSentences(
  { term: termIn('en'), life: (amount: number) => `${amount} life` },
  { term: termIn('ru'), life: (amount) => `${ru.points(amount)} жизни` },
);
