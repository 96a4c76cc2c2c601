/**
 * What each family's sentences are made with. They carry no full stop, so that they can be joined. Names cannot be
 * declined, so in Russian each stands in the nominative or after a noun that takes the case for it.
 */
import { english, russian } from '../../../engine/sentences/grammar.ts';
import { sentences } from '../../../engine/sentences/phrase.ts';

export const en = {
  ...english,
  onFace: (face: number) => (face <= 1 ? 'any face' : face === 10 ? 'a 10' : `${face} or more`),
  rolled: (faces: number[]) =>
    faces.length > 1 ? `${Math.max(...faces)} (the best of ${english.listOf(faces)})` : faces.join(),
};

export const ru = {
  ...russian,
  onFace: (face: number) => (face <= 1 ? 'при любом значении' : face === 10 ? 'на 10' : `на ${face} и более`),
  rolled: (faces: number[]) =>
    faces.length > 1 ? `${Math.max(...faces)} (лучшее из ${russian.listOf(faces)})` : faces.join(),
  points: (count: number) => russian.counted(count, 'очко', 'очка', 'очков'),
};

/** Stored games refer to a sentence by its name and arguments. One that no rule says goes to `retired-sentences.ts`. */
export const animaSentences = <S extends Record<string, (...args: never[]) => string>>(
  inEnglish: S,
  inRussian: NoInfer<S>,
) => sentences('anima-tactics', inEnglish, inRussian);
