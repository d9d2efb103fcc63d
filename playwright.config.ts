import { defineConfig } from '@playwright/test';
import { findBrowser } from './site/testing/find-browser';

// Workers read this file too, and inherit what the first reading found.
process.env.ANCHOR_BROWSER = findBrowser();

export default defineConfig({
  testMatch: '{engine,playground,site,content}/**/*.spec.ts',
  globalSetup: './site/testing/build-sites.ts',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  // Only guards against a test that never ends: tests wait on state.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    // Each visit would copy the whole playground for offline use. Tests of that allow it.
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: process.env.ANCHOR_BROWSER,
      // WebGL2 on a machine with no GPU.
      args: ['--enable-unsafe-swiftshader'],
    },
  },
});
