import { describe } from 'vitest';
import { postgresBinaries } from './postgres.ts';

/** Without PostgreSQL these tests are skipped, but in CI they run, and so fail. */
export function describeOnPostgres(title, tests) {
  if (postgresBinaries || process.env.CI) return describe(title, tests);
  process.stderr.write(`Skipped "${title}": PostgreSQL is not installed.\n`);
  return describe.skip(title, tests);
}
