import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/toolchain/browsers.mjs';

export default defineConfig({
  testMatch: '**/*.spec.ts',
  outputDir: '../../test-results',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  workers: 2,
  // A busy CI machine can stall a browser. A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    locale: 'en-US',
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
    launchOptions: { executablePath: await findChromium() },
  },
});
