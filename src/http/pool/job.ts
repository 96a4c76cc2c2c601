import { tooComplex } from '../../engine/play/work.ts';
import { Refusal } from '../../games/refusal.ts';
import { InputError } from '../../input/input-error.ts';
import { type CarriedError, packError, unpackError } from './carried-error.ts';
import type { Rulesets } from './rulesets.ts';

/**
 * Work that may be heavy: a function from plain data to plain data. It can be stopped at any point and run again on
 * another thread, so it does no I/O, and whatever decides its dice is in its input.
 */
export interface Job<Input = never, Output = unknown> {
  run(input: Input, rulesets: Rulesets): Output;
  /** What it costs besides the work that the rules count, such as reading its body, in the units of `COST`. */
  weigh?(input: Input): number;
}

/** The input of a job on an uploaded file. Such a job is never tried inline, and so it may be asynchronous. */
export interface WithFile {
  file: Uint8Array[];
}

export const fileSizeOf = (input: unknown): number | undefined =>
  (input as Partial<WithFile>).file?.reduce((sum, { length }) => sum + length, 0);

/** The work that a request may do on the thread that serves HTTP, about 3 ms. The rate limit counts in these too. */
export const INLINE_BUDGET = 300_000;

/** The weight of parsing and validating one byte. */
export const BYTE_COST = 5;

export const beyondMemory = () =>
  tooComplex({
    en: 'this needs more memory than the server has',
    ru: 'для этого нужно больше памяти, чем есть у сервера',
  });

/** The cells of the memory that a worker shares with the pool for the length of one job. */
export const CELL = { isCancelled: 0, budgetsSpent: 1 } as const;

export interface Order {
  name: string;
  input: unknown;
  rulesetsUrl: string;
  cells: Int32Array;
}

/** The errors of a job that are answers. */
export const REFUSALS = [InputError, Refusal];

export type Outcome = { output: unknown } | { refusal: CarriedError };

export function outcomeOfError(error: unknown): Outcome {
  const refusal = packError(error, REFUSALS);
  if (!refusal) throw error;
  return { refusal };
}

export function outputOf(outcome: Outcome): unknown {
  if ('output' in outcome) return outcome.output;
  throw unpackError(outcome.refusal, REFUSALS);
}
