import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tools/chromium.mjs';

export default defineConfig({
  testDir: 'tests',
  testMatch: ['browser/*.spec.ts', 'package/*.spec.ts'],
  outputDir: process.env.POLYREG_TEST_OUTPUT ?? 'build/playwright',
  tsconfig: './tsconfig.json',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: chromiumOptions(), viewport: { width: 1280, height: 800 }, screenshot: 'only-on-failure' },
});
