import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { filesIn, pathFrom } from './site/build/files';
import { testTrimmedBox2D } from './site/testing/trimmed-box2d';

/** Signs that a test changes modules or globals, which the next file in its process would find changed. */
const MEDDLES = /\bvi\.|\/(?:whole-player|browser-storage)'/;

const tests = ['engine', 'playground', 'site', 'content']
  .flatMap(filesIn)
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => pathFrom('.', path));
const meddlers = tests.filter((path) => MEDDLES.test(readFileSync(path, 'utf8')));

export default defineConfig({
  plugins: [testTrimmedBox2D()],
  test: {
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    setupFiles: ['site/testing/seed.ts'],
    // Only a guard against a test that never ends: none measures time.
    testTimeout: 600_000,
    // Loading the engine and warming it up again for each file took a third of the time.
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['{engine,playground,site,content}/**/*.test.ts'],
          exclude: meddlers,
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: meddlers } },
    ],
  },
});
