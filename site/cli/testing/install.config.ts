import { defineConfig } from '@playwright/test';
import usual from '../../../playwright.config';

// `npm run test:install`. It takes minutes, so it is no part of `npm test`.
export default defineConfig({
  ...usual,
  testMatch: ['install.ts', 'package.ts'],
  globalSetup: undefined,
  outputDir: '../../../test-results',
  workers: 1,
  timeout: 900_000,
});
