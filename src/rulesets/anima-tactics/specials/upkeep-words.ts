/** The words that single out what a model keeps up, by its id or its kind. */
import type { OneOrMore } from '../../../engine/abilities/language/definition.ts';
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { isAmong, OwnWords } from '../../../engine/abilities/vocabulary/fact-kinds.ts';
import { optional } from '../../../input/vocabulary.ts';
import type { AnimaTactics, Model, Play } from '../game.ts';
import { say } from './sentences.ts';
import { endUpkeep } from './upkeep.ts';
import { keptUpBy } from './upkeep-marks.ts';

const { fact, verb } = wordsFor<AnimaTactics>();

const upkeepsOf = (play: Play, user: Model, wanted?: OneOrMore<string>) =>
  keptUpBy(play, ({ id }) => id === user.id).filter(
    ({ ability: { id, keywords = [] } }) => wanted === undefined || isAmong(play, wanted, [id, ...keywords]),
  );

export const keepsUp = fact({
  about: {
    en: 'It is keeping up an ability with one of these ids or `keywords`.',
    ru: 'Она поддерживает способность с одним из этих id или `keywords`.',
  },
  takes: OwnWords,
  example: 'magic',
  holds: (wanted, { play, model }) => upkeepsOf(play, model, wanted).length > 0,
  says: {
    en: (wanted, say) => `is keeping up an ability with the id or keyword ${say.anyWord(wanted)}`,
    ru: (wanted, say) => `поддерживает способность с id или ключевым словом ${say.anyWord(wanted)}`,
  },
});

export const endUpkeepVerb = verb({
  about: {
    en: 'What it is keeping up ends: everything, or the abilities with one of these ids or `keywords`.',
    ru: 'Прекращается то, что поддерживает получатель: всё или способности с одним из этих id или `keywords`.',
  },
  fields: { keywords: optional(OwnWords) },
  example: { keywords: 'magic' },
  wouldAct: ({ keywords }, { play, model }) => upkeepsOf(play, model, keywords).length > 0,
  perform({ keywords }, { play, reading, model }) {
    for (const source of upkeepsOf(play, model, keywords)) {
      play.note(keywords ? 'kinds' : 'upkeep', say.isDispelled(source.ability.title, reading.ability.title), model);
      endUpkeep(play, source, []);
    }
  },
  says: {
    en: ({ keywords }, say, who) =>
      `${who} stops keeping up its abilities${keywords ? ` with the id or keyword ${say.anyWord(keywords)}` : ''}`,
    ru: ({ keywords }, say, who) =>
      `${who} перестаёт поддерживать свои способности${keywords ? ` с id или ключевым словом ${say.anyWord(keywords)}` : ''}`,
  },
});
