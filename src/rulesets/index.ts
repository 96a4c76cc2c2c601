import type { Ruleset } from '../engine/ruleset.ts';
import { animaTactics } from './anima-tactics/index.ts';
import type { Words as AnimaTacticsWords } from './anima-tactics/language/words.ts';
import { darkAge } from './dark-age/index.ts';
import type { Words as DarkAgeWords } from './dark-age/language/words.ts';

/** Each game with its own types, by id. */
export const games = { 'dark-age': darkAge, 'anima-tactics': animaTactics };

/** The words of each game's abilities. */
export interface WordsOf {
  'dark-age': DarkAgeWords;
  'anima-tactics': AnimaTacticsWords;
}

/** The games without their own types. That is sound because a ruleset's schemas guard everything that reaches it. */
export const rulesets = Object.values(games) as unknown as readonly Ruleset[];

/** For an id that is known to be a ruleset's. */
export const rulesetOf = (id: string) => rulesets.find((ruleset) => ruleset.id === id) as Ruleset;

/** Where a server's threads load them from. */
export const RULESETS_URL = import.meta.url;
