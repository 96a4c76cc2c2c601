/** Anima Tactics' words, as types. */
import type { EffectsOf, FactsOf } from '../../../engine/abilities/language/vocabulary.ts';
import type { vocabulary } from './vocabulary.ts';

type Vocabulary = typeof vocabulary;

export interface Words {
  moment: keyof Vocabulary['moments'];
  number: keyof Vocabulary['numbers'];
  quantity: keyof Vocabulary['quantities'];
  stat: Vocabulary['stats'][number];
  deed: keyof Vocabulary['deeds'];
  waiver: keyof Vocabulary['waivers'];
  playedAs: keyof Vocabulary['playedAs'];
  facts: FactsOf<Vocabulary, Words>;
  effect: EffectsOf<Vocabulary, Words>;
}
