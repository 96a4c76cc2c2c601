import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import type { DarkAge } from '../game.ts';
import { gainPanic } from './panic.ts';

const { verb } = wordsFor<DarkAge>();

export const panicVerb = verb({
  about: {
    en: 'It gains Panic, unless it has Resolve or is immune.',
    ru: 'Получатель получает Панику, если у него нет Уверенности и он не защищён от неё.',
  },
  fields: {},
  example: {},
  touches: 'models',
  perform: (_, { play, model }) => gainPanic(play, model),
  says: { en: (_, __, who) => `${who} gains Panic`, ru: (_, __, who) => `${who} получает жетон Паники` },
});
