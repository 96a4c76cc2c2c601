import { describeLanguage } from '../../../engine/abilities/language/schema.ts';
import { Library } from '../../../engine/abilities/reading/library.ts';
import type { LanguageRules } from '../../../engine/rules.ts';
import { library } from '../abilities/library.ts';
import type { AnimaTactics } from '../game.ts';
import { revealIfHostile } from '../hiding/hidden.ts';
import { models } from '../models.ts';
import { PREFIX } from '../schemas/terms.ts';
import { cardActions, cardFields, specialDefinition } from '../specials/compile.ts';
import { isKeptUp } from '../states/kept-up.ts';
import { stateStep } from '../states/levels.ts';
import { vocabulary } from './vocabulary.ts';

describeLanguage(PREFIX, vocabulary);

export const language: LanguageRules<AnimaTactics> = {
  vocabulary,
  library: Library.of(library, vocabulary.marks),
  validateCard: models.validate,
  cardFields,
  cardActions,
  specialDefinition,
  // A state that is kept up loses its level without a step, since its upkeep is about to restore it or end it.
  counterStep: (play, model, counter, level) =>
    play.action.type === 'start-round' && isKeptUp(play, model, counter)
      ? null
      : stateStep(play, model, counter, level),
  affects: revealIfHostile,
};
