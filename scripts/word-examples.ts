/** The example of each fact and verb, as a definition would hold it. */
import { type Explaining, wordingFor } from '../src/engine/abilities/explaining/explain.ts';
import type { Condition, Definition, Effect } from '../src/engine/abilities/language/definition.ts';
import type { Fact, Verb } from '../src/engine/abilities/language/vocabulary.ts';
import { BoardAbilities } from '../src/engine/abilities/reading/board-abilities.ts';
import type { AbilitySource } from '../src/engine/abilities/reading/set-up.ts';
import type { Language } from '../src/engine/sentences/phrase.ts';

/** What the examples name where they need an ability or a counter. */
export const MARKED: Definition = {
  id: 'marked',
  name: { en: 'Marked', ru: 'Метка' },
  clauses: [{ type: 'standing', waive: ['rough'] }],
  counter: {},
};

export const conditionOf = (name: string, { example }: Fact): Condition => ({ [name]: example });
export const effectOf = (type: string, { example }: Verb): Effect => ({ type, ...example });

export function exampleWording({ vocabulary, library }: AbilitySource, language: Language) {
  const explaining: Explaining = { vocabulary, abilities: new BoardAbilities(library) };
  explaining.abilities.define(MARKED, true);
  return wordingFor(explaining, MARKED, language).with({ it: 'target', subject: 'target' });
}
