import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Modules keep no state between tests, and loading them once for each worker saves most of the run.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
