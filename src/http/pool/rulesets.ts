/** A ruleset holds functions, which cannot be sent to a worker. So each thread loads the same module, by its URL. */
import type { Ruleset } from '../../engine/ruleset.ts';

export class Rulesets {
  readonly url: string;
  readonly all: readonly Ruleset[];

  private constructor(url: string, all: readonly Ruleset[]) {
    this.url = url;
    this.all = all;
  }

  static async load(url: string): Promise<Rulesets> {
    const { rulesets }: { rulesets?: readonly Ruleset[] } = await import(url);
    if (!Array.isArray(rulesets) || rulesets.length === 0) throw new Error(`${url} exports no "rulesets"`);
    return new Rulesets(url, rulesets);
  }

  /** For an id that a route has vouched for. */
  withId(id: string): Ruleset {
    return this.all.find((ruleset) => ruleset.id === id) as Ruleset;
  }
}

/** Finds a ruleset's route by its path. The routes of each are built once. */
export function routeFinder<Route extends { path: string }>(routesOf: (ruleset: Ruleset) => readonly Route[]) {
  const known = new WeakMap<Ruleset, readonly Route[]>();
  return (ruleset: Ruleset, path: string): Route => {
    const routes = known.get(ruleset) ?? routesOf(ruleset);
    known.set(ruleset, routes);
    return routes.find((route) => route.path === path) as Route;
  };
}
