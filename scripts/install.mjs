// Installs the dependencies when they are missing or older than the lock file, so that a fresh clone needs one command.
import { execSync } from 'node:child_process';
import { changedAt } from './changed-at.mjs';

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // No dependency needs its install script, and Prisma's would download an engine.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', { stdio: 'inherit' });
}
