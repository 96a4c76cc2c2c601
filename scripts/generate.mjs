// Generates the Prisma client when it is missing or older than the schema or the lock file.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { changedAt } from './changed-at.mjs';

const sourcesChangedAt = Math.max(changedAt('prisma/schema.prisma'), changedAt('package-lock.json'));

if (changedAt('src/store/generated/client.ts') < sourcesChangedAt) {
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  // Generating needs no schema engine, but Prisma downloads one unless this names an existing file.
  const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  execFileSync(process.execPath, [prisma, 'generate', '--no-hints'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
}
