/** The fields of an action, whichever kind it is. */
import type { Action, Point } from '../api/types.ts';

export const actorOf = (action?: Action) => (action && 'actor' in action ? action.actor : undefined);
export const targetOf = (action?: Action) => (action && 'target' in action ? action.target : undefined);

/** Where the action ends or is aimed, when the player picks that. A charge finds its own way. */
export function pointOf(action?: Action): Point | undefined {
  if (!action || targetOf(action) !== undefined) return undefined;
  if ('point' in action) return action.point;
  return ('to' in action ? action.to : undefined) ?? ('path' in action ? action.path?.at(-1) : undefined);
}

export const withPoint = (action: Action, point: Point): Action =>
  ('point' in action ? { ...action, point } : { ...action, to: point, path: undefined }) as Action;

/** What a player adds to an offer, or the page finds for it. */
const DETAILS = ['to', 'path', 'point', 'markers', 'measured', 'modifiers', 'nextTargets'];

/** Whether `chosen` is that offer, whatever its details, and when it leaves the weapon to the rules. */
export function isLike(offered: object, chosen?: object): boolean {
  if (!chosen) return false;
  const ignored = [...DETAILS, ...('weapon' in chosen ? [] : ['weapon'])];
  const essence = (action: object) =>
    JSON.stringify(
      Object.entries(action)
        .filter(([key, value]) => value !== undefined && !ignored.includes(key))
        .sort(),
    );
  return essence(offered) === essence(chosen);
}
