import { describeLanguage } from '../../../engine/abilities/language/schema.ts';
import { Library } from '../../../engine/abilities/reading/library.ts';
import type { LanguageRules } from '../../../engine/rules.ts';
import { library } from '../abilities/library.ts';
import type { DarkAge } from '../game.ts';
import { models } from '../models.ts';
import { PREFIX } from '../schemas/effects.ts';
import { cardFields } from './card-fields.ts';
import { vocabulary } from './vocabulary.ts';

describeLanguage(PREFIX, vocabulary);

export const language: LanguageRules<DarkAge> = {
  vocabulary,
  library: Library.of(library, vocabulary.marks),
  validateCard: models.validate,
  cardFields,
};
