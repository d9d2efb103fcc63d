import { defineConfig } from '@playwright/test';
import config from '../../../playwright.config';

export default defineConfig({
  ...config,
  testMatch: 'firefox.ts',
  globalSetup: './build-site.ts',
  outputDir: '../../../test-results',
  // Two windows on one display would hide each other, and a hidden game does not run.
  workers: 1,
});
