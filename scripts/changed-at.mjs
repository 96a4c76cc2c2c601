import { statSync } from 'node:fs';

/** When a file of the project last changed; 0 if it is missing. */
export const changedAt = (path) =>
  statSync(new URL(`../${path}`, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;
