import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Modules keep no state between tests, and loading them once for each worker saves most of the run.
    isolate: false,
    // Much of the run waits on servers and timeouts, so no core is kept spare.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
