/** A ruleset as each of its versions ruled, so that an old game can be replayed. */
import type { ErratumId, Game } from '../game.ts';
import type { Rules } from '../rules.ts';
import type { OptionTable } from './house-options.ts';

export const hasVersion = ({ version: latest }: { version: number }, version: number): boolean =>
  Number.isInteger(version) && version >= 1 && version <= latest;

/** Whether this version of the rules has the correction. */
export const corrects = <G extends Game>({ errata, version }: Rules<G>, id: ErratumId<G>): boolean =>
  errata[id].version <= version;

function optionsAt<T extends OptionTable>(options: T, version: number): T {
  const entries = Object.entries(options).map(([name, option]) => {
    const { added } = option;
    return [name, added && added.version > version ? { ...option, default: added.before, isLater: true } : option];
  });
  return Object.fromEntries(entries);
}

/** Today's code may count more work for an old ruling than its own release did, and must still finish it. */
const EARLIER_WORK_BUDGETS = 8;

/** What differs from one version to another. */
type Versioned = Pick<Rules, 'id' | 'version'> & { options: object; language: Pick<Rules['language'], 'library'> };

const earlier = new WeakMap<object, Map<number, unknown>>();

/** The same object every time. Ask `hasVersion` first, unless the version is known to exist. */
export function atVersion<R extends Versioned>(ruleset: R, version: number): R {
  if (version === ruleset.version) return ruleset;
  if (!hasVersion(ruleset, version)) throw new RangeError(`${ruleset.id} has no version ${version}`);
  const known = earlier.get(ruleset) ?? new Map<number, unknown>();
  earlier.set(ruleset, known);
  if (!known.has(version)) {
    const { options, language } = ruleset;
    known.set(version, {
      ...ruleset,
      version,
      workBudgets: EARLIER_WORK_BUDGETS,
      options: optionsAt(options as OptionTable, version),
      language: { ...language, library: language.library.asOf(version) },
    });
  }
  return known.get(version) as R;
}
