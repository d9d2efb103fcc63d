import { defineConfig } from '@playwright/test';
import usual from '../../../playwright.config';

// `npm run test:install`. It takes minutes, so `npm test` has only package.spec.ts.
export default defineConfig({
  ...usual,
  testMatch: 'install.ts',
  globalSetup: undefined,
  outputDir: '../../../test-results',
  workers: 1,
  timeout: 900_000,
});
