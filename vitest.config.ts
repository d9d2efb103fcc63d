import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{engine,playground,site,content}/**/*.test.ts'],
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    setupFiles: ['site/testing/seed.ts'],
    // Only a guard against a test that never ends: none measures time.
    testTimeout: 120_000,
  },
});
