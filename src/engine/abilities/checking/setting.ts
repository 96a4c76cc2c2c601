import { pointerTo } from '../../../input/input-error.ts';
import type { Translated } from '../../../input/wording.ts';
import type { Context, Stage } from '../language/vocabulary.ts';

/** Where a word stands. */
export interface Setting {
  pointer: string;
  /** For messages: `at "hits"`. */
  where: Translated;
  has: ReadonlySet<Context>;
  /** The model in hand is not the bearer, so an amount must say whose it is. */
  isElsewhere?: boolean;
  /** The model in hand can only be the bearer. */
  isAboutBearer?: boolean;
  /** The first stage of an attack that is still to come. */
  before?: Stage;
  /** Its clauses are granted for the rest of an attack, from this stage on. */
  grantedAt?: Stage;
  depth: number;
}

export const inside = (setting: Setting, key: string | number, changes: Partial<Setting> = {}): Setting => ({
  ...setting,
  pointer: pointerTo(setting.pointer, key),
  depth: setting.depth + (typeof key === 'string' ? 1 : 0),
  ...changes,
});

export const having = (setting: Setting, more: readonly Context[], less: readonly Context[] = []): Setting => ({
  ...setting,
  has: new Set([...[...setting.has].filter((context) => !less.includes(context)), ...more]),
});
