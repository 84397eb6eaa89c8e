import { findProgram } from './programs.mjs';

/**
 * Playwright's launch options: the Chromium on the PATH, or Playwright's own where there is none.
 * @type {() => import('@playwright/test').LaunchOptions}
 */
export function chromiumOptions() {
  return { executablePath: findProgram('chromium', 'chromium-browser'), args: ['--disable-quic'] };
}
