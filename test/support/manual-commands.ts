import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** Runs the `bash` block of a page of the manual that starts with these words. */
export function runFromManual(page, start, options) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const block = text.split('```').find((part) => part.startsWith(`bash\n${start}`));
  return promisify(execFile)('bash', ['-ec', block.slice('bash\n'.length)], options);
}
