import type { Effect } from '../../../engine/abilities/language/definition.ts';
import type { LibraryEntry } from '../../../engine/abilities/reading/library.ts';
import type { Words } from '../language/words.ts';
import type { Entries } from '../rulebook/scenes.ts';

export type AbilityEntries = Record<string, Entries[string] & LibraryEntry<Words>>;

export const takesNumber = [{ type: 'number' }] as const;

/** A d20 at or under x; in melee, 2 more or less for each size that the attacker is larger or smaller. */
export const ifKnockedOver = (effect: Effect<Words>): Effect<Words> => ({
  type: 'test',
  needs: '$x',
  modifiers: [{ the: 'sizeAdvantage', times: 2, if: { attack: 'melee' } }],
  pass: [effect],
});
