import { setMeter } from '../../engine/play/work.ts';
import { fileSizeOf, INLINE_BUDGET, type Job } from './job.ts';
import type { Rulesets } from './rulesets.ts';

const OVERFLOW = new Error('The job outgrew the inline budget');

/**
 * Runs a job on this thread, and gives nothing if it needs more than the inline budget. The count alone decides that:
 * a job may catch the overflow and make something of it, as a stored action would make a stalled one.
 */
export function tryInline<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  rulesets: Rulesets,
): { output: Output } | undefined {
  let left = INLINE_BUDGET - (job.weigh?.(input) ?? 0);
  if (left < 0 || fileSizeOf(input) !== undefined) return undefined;
  setMeter((units) => {
    left -= units;
    if (left < 0) throw OVERFLOW;
  });
  try {
    const output = job.run(input, rulesets);
    return left < 0 ? undefined : { output };
  } catch (error) {
    if (left < 0) return undefined;
    throw error;
  } finally {
    setMeter(undefined);
  }
}
