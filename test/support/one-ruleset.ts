/** A module of rulesets other than the package's own, for an app and its workers to load. */
import { rulesetOf } from '../../src/rulesets/index.ts';

export const rulesets = [{ ...rulesetOf('dark-age'), id: 'club-rules', name: 'Club Rules' }];
