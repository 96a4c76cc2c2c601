/** Sentences that no rule says, but that stored games hold. */
import type { Name, Words } from '../../engine/sentences/phrase.ts';
import { animaSentences, ru } from './sentences/grammar.ts';

const DEEDS = {
  en: { action: 'act', reaction: 'dodge or counterattack', special: 'use specials' },
  ru: {
    action: 'действовать',
    reaction: 'уклоняться и контратаковать',
    special: 'применять особые способности',
  },
};

animaSentences(
  {
    special: (special: Name): string => special,
    withSpecial: (action: Words, special: Name) => `${action} with ${special}`,
    wrongKind: (special: Name, kind: string) =>
      `${special} is a special of the kind "${kind}", which does not fit here`,
    meleeOnly: (special: Name) => `${special} is a melee attack, and needs contact`,
    limitReached: (who: Name, special: Name, limit: 'round' | 'game') =>
      `${who} has already used ${special} this ${limit}`,
    mustBeHidden: (who: Name, special: Name) => `${who} must be hidden to use ${special}`,
    needsUpkeep: (special: Name, ap: number) =>
      `${special} lasts while ${ap} AP ${ap === 1 ? 'is' : 'are'} paid at each round's start`,
    askUpkeep: (who: Name, special: Name) => `Does ${who} keep up ${special}?`,
    keepsUp: (who: Name, special: Name) => `${who} keeps up ${special}`,
    specialEnds: (who: Name, special: Name) => `${who} does not keep up ${special}, so its effects end`,
    wardsOff: (who: Name, state: Words) => `${who} is immune to ${state}`,
    isForbidden: (who: Name, deed: keyof typeof DEEDS.en, cause: Words) => `${who} cannot ${DEEDS.en[deed]}: ${cause}`,
    mustRollDoom: (who: Name, face: number) => `${who} rolls a d10 for Doom, and is removed on ${face} or more`,
    rollsDoom: (who: Name, face: number, fatal: number) =>
      `${who} rolls ${face} for Doom, where ${fatal} or more is fatal`,
  },
  {
    special: (special) => special,
    withSpecial: (action, special) => `${action} («${special}»)`,
    wrongKind: (special, kind) => `Способность «${special}» относится к виду ${kind} и здесь не подходит`,
    meleeOnly: (special) => `Способность «${special}» действует только в ближнем бою`,
    limitReached: (who, special, limit) =>
      `Модель ${who} уже применяла способность «${special}» ${limit === 'round' ? 'в этом раунде' : 'в этой игре'}`,
    mustBeHidden: (who, special) => `${who} может применить способность «${special}», только пока скрывается`,
    needsUpkeep: (special, ap) =>
      `Способность «${special}» действует, пока в начале каждого раунда за неё платят ${ru.points(ap)} действия`,
    askUpkeep: (who, special) => `Поддерживает ли ${who} способность «${special}»?`,
    keepsUp: (who, special) => `${who} поддерживает способность «${special}»`,
    specialEnds: (who, special) => `${who} не поддерживает способность «${special}», и её эффекты прекращаются`,
    wardsOff: (who, state) => `${who} имеет иммунитет к состоянию «${state}»`,
    isForbidden: (who, deed, cause) => `${who} не может ${DEEDS.ru[deed]}: ${cause}`,
    mustRollDoom: (who, face) => `${who} бросает d10 на Рок и на ${face} и более убирается со стола`,
    rollsDoom: (who, face, fatal) => `${who} выбрасывает ${face} на Рок; гибель на ${fatal} и более`,
  },
);
