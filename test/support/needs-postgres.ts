import { describe } from 'vitest';
import { pgbouncerBinary, postgresBinaries } from './postgres.ts';

/** Without the program these tests are skipped, but in CI they run, and so fail. */
const describeWith = (program, isInstalled) => (title, tests) => {
  if (isInstalled || process.env.CI) return describe(title, tests);
  process.stderr.write(`Skipped "${title}": ${program} is not installed.\n`);
  return describe.skip(title, tests);
};

export const describeOnPostgres = describeWith('PostgreSQL', postgresBinaries);
export const describeOnPgbouncer = describeWith('PgBouncer', pgbouncerBinary);
