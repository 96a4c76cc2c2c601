// Runs `npm run build` unless nothing that goes into it has changed, so that a second `npm start` is quick.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/.built';
const SOURCES = [
  'src',
  'prisma',
  'openapi',
  'examples',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => (name === 'generated' ? [] : filesIn(join(path, name))));
}

const hash = createHash('sha256');
for (const file of SOURCES.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
const fingerprint = hash.digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint) {
  console.error('Building Umpire...');
  rmSync('dist', { recursive: true, force: true });
  // `npm pack` prints its own answer on stdout.
  execSync('npm run --silent build', { stdio: ['ignore', process.stderr, process.stderr] });
  writeFileSync(STAMP, fingerprint);
}
