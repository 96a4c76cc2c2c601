import type { Need, Violation } from './record.ts';

/** Stops an action: for a die or a choice that the request lacks, or for an answer that the rules forbid. */
export class Interruption {
  readonly need?: Need;
  readonly violations: Violation[];

  constructor(cause: Need | Violation[]) {
    this.violations = Array.isArray(cause) ? cause : [];
    if (!Array.isArray(cause)) this.need = cause;
  }
}

/** Runs part of an action, and returns what stopped it, if anything did. */
export function untilInterrupted(run: () => void): Interruption | undefined {
  try {
    run();
    return undefined;
  } catch (thrown) {
    if (thrown instanceof Interruption) return thrown;
    throw thrown;
  }
}
