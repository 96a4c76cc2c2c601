/** The first release, built, to measure against. */
import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMIT = '1fcb69db32604832d98d1282a05e740f625cd859';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

function buildInto(folder: string): void {
  console.error(`Building release ${COMMIT.slice(0, 7)} in ${folder}...`);
  const draft = mkdtempSync(`${folder}.`);
  const run = (command: string, input?: Buffer) => execSync(command, { cwd: draft, input, stdio: ['pipe', 2, 2] });
  run('tar -x', execSync(`git archive ${COMMIT}`, { cwd: ROOT, maxBuffer: Number.POSITIVE_INFINITY }));
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
  run('npm run --silent build');
  renameSync(draft, folder);
}

/** `BENCH_RELEASE` names a built checkout. Without it, the commit is built once, with its own dependencies. */
export function releasedFolder(): string {
  if (process.env.BENCH_RELEASE) return resolve(process.env.BENCH_RELEASE);
  // TypeScript cannot emit its declarations from inside a `node_modules`.
  const folder = join(tmpdir(), `umpire-release-${COMMIT}`);
  if (!existsSync(folder)) buildInto(folder);
  return folder;
}
