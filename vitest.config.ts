import { defineConfig } from 'vitest/config';
import { testTrimmedBox2D } from './site/testing/trimmed-box2d';

export default defineConfig({
  plugins: [testTrimmedBox2D()],
  test: {
    include: ['{engine,playground,site,content}/**/*.test.ts'],
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    setupFiles: ['site/testing/seed.ts'],
    // Only a guard against a test that never ends: none measures time.
    testTimeout: 120_000,
  },
});
