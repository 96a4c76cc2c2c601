/** What a model has left follows its card, unless the same edit sets that too. */
import type { Model } from '../api/types.ts';
import { valueAt, withValue } from '../form/values.ts';
import { typedNumber } from '../words/numbers.ts';

const numberAt = (model: unknown, path: string[]) => {
  const number = typedNumber(String(valueAt(model, path) ?? ''));
  return typeof number === 'number' ? number : undefined;
};

const REMOVED = ['state', 'removed'];

/** What was full stays full, and nothing stays above a maximum that was lowered. */
function followed(before: Model, edited: unknown, left: string[], most: string[]): unknown {
  const [was, wasMost, isMost] = [numberAt(before, left), numberAt(before, most), numberAt(edited, most)];
  if (was === undefined || isMost === undefined || isMost === wasMost || valueAt(edited, left) !== was) return edited;
  // A maximum that the API refuses must not bring a second fault, in a field that nobody touched.
  if (!Number.isInteger(isMost) || isMost < 0) return edited;
  return withValue(edited, left, was === wasMost ? isMost : Math.min(was, isMost));
}

/** Health brings back a model that had none, and one that is brought back has health. */
function revived(before: Model, edited: unknown, health: string[], most: string[]): unknown {
  if (!before.state?.removed || numberAt(before, health) !== 0) return edited;
  if ((numberAt(edited, health) ?? 0) > 0) return withValue(edited, REMOVED, undefined);
  const isUntouched = valueAt(edited, health) === 0;
  return isUntouched && !valueAt(edited, REMOVED) ? withValue(edited, health, numberAt(edited, most)) : edited;
}

export function withMaximumsFollowed(before: Model, edited: unknown, healthStat: string): unknown {
  const [health, mostHealth] = [
    ['state', healthStat],
    ['stats', healthStat],
  ];
  const mostAp = ['stats', 'apMax' in before.stats ? 'apMax' : 'ap'];
  const withAp = followed(before, edited, ['state', 'ap'], mostAp);
  return revived(before, followed(before, withAp, health, mostHealth), health, mostHealth);
}
