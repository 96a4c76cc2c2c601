/** Watches a model whose fate `odds` follows alone, for anything that ties it to a neighbor's. */
import type { Footprint } from '../abilities/language/vocabulary.ts';
import type { Game } from '../game.ts';
import type { Position } from '../play/play.ts';

/** Fates that were followed apart turn out to hang together. */
export class NotIndependent extends Error {}

/** A model that is followed alone, among those whose fates are open too. */
export interface Alone {
  id: string;
  /** The models with a task before one of its own, which it would see as they were rather than as they are. */
  earlier: readonly string[];
  /** All whose fates are open. */
  atRisk: readonly string[];
}

/** What abilities have read during one task. */
export class Reads {
  readonly alone: Alone;
  readonly models = new Set<string>();
  places = false;
  table = false;
  /** The model has gained a counter whose clauses may reach others. */
  hasNewReach = false;
  /** A task now waits for those of all its neighbors. */
  hasPutOff = false;

  constructor(alone: Alone) {
    this.alone = alone;
  }

  /** A word that does not say what it touches is taken to touch everything. */
  add(touches: Footprint | undefined): void {
    this.places ||= touches === 'places';
    this.table ||= touches === undefined;
  }
}

export class Independence {
  #hasMoved = false;
  #hasReadPlaces = false;
  readonly #goingLast = new Set<string>();

  /** Throws if the task read what an earlier neighbor may have changed, or changed anything but its own model. */
  check<G extends Game>(reads: Reads, before: Position<G>, after: Position<G>): void {
    const { id, atRisk } = reads.alone;
    if (reads.hasPutOff) this.#goingLast.add(id);
    const earlier = this.#goingLast.has(id) ? atRisk.filter((other) => other !== id) : reads.alone.earlier;
    const [was, is] = [before.board, after.board];
    const changed = is.models.flatMap((model, index) =>
      model === was.models[index] ? [] : [[was.models[index], model]],
    );
    // A push is worked out among neighbors that may have been pushed first. That is sound only while nothing asks where.
    this.#hasMoved ||= changed.some(([old, now]) => old?.x !== now?.x || old?.y !== now?.y);
    this.#hasReadPlaces ||= reads.places;
    const isEntangled =
      (reads.table && atRisk.length > 1) ||
      earlier.some((other) => reads.models.has(other)) ||
      (this.#hasMoved && this.#hasReadPlaces) ||
      changed.some(
        ([old, now]) => now?.id !== id || old?.state.granted !== now.state.granted || old?.stats !== now.stats,
      ) ||
      was.sides !== is.sides ||
      was.terrain !== is.terrain ||
      before.succeeded !== after.succeeded ||
      Object.keys(after.asked).some(
        (choice) => after.asked[choice] !== before.asked[choice] && !choice.startsWith(`${id}.`),
      ) ||
      reads.hasNewReach;
    if (isEntangled) throw new NotIndependent();
  }
}
