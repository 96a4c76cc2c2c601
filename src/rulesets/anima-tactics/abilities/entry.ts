import type { LibraryEntry } from '../../../engine/abilities/reading/library.ts';
import type { Words } from '../language/words.ts';
import type { Entries } from '../rulebook/scenes.ts';

export type AbilityEntries = Record<string, Entries[string] & LibraryEntry<Words>>;
