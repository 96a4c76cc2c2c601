import { distanceBetween, offset, type Point, unitToward } from '../../geometry/point.ts';
import { roundLength } from '../../geometry/rounding.ts';
import type { Segment } from '../../geometry/segment.ts';
import type { Named } from '../sentences/phrase.ts';

/** Something that can be measured to: a model's base, or a point, whose base is 0. */
export interface Spot extends Point, Named {
  readonly base?: number;
}

const MILLIMETERS_AN_INCH = 25.4;
export const DEFAULT_BASE = 30;

/** Bases this close, or this far into each other, are in contact, so that coordinates typed to one decimal can touch. */
export const CONTACT = 0.05;

export const radiusOf = ({ base = DEFAULT_BASE }: { base?: number }): number => base / MILLIMETERS_AN_INCH / 2;

export const spotAt = ({ x, y }: Point): Spot => ({ id: `(${roundLength(x)}, ${roundLength(y)})`, x, y, base: 0 });

/** From edge to edge, rounded: negative when the bases overlap. */
export const gapBetween = (a: Spot, b: Spot): number => roundLength(distanceBetween(a, b) - radiusOf(a) - radiusOf(b));

/** A gap as the rules count it: contact is 0. */
export const asDistance = (gap: number): number => (gap <= CONTACT ? 0 : gap);

export const distanceTo = (a: Spot, b: Spot): number => asDistance(gapBetween(a, b));

export const inContact = (a: Spot, b: Spot): boolean => distanceTo(a, b) === 0;

export const overlap = (a: Spot, b: Spot): boolean => gapBetween(a, b) < -CONTACT;

/** The line between the centers, from one base's edge to the other's. */
export function lineBetween(a: Spot, b: Spot): Segment {
  const axis = unitToward(a, b);
  return { from: offset(a, axis, radiusOf(a)), to: offset(b, axis, -radiusOf(b)) };
}

/** The order in which several models are resolved: the actor itself, then the nearest. Board order breaks ties. */
export function nearestFirst<M extends Spot>(actor: Spot, models: readonly M[]): M[] {
  const rank = (model: M) => (model.id === actor.id ? -1 : distanceTo(actor, model));
  return models.toSorted((a, b) => rank(a) - rank(b));
}
