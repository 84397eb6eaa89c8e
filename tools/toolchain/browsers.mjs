import { chromiumOptions } from '../chromium.mjs';
import { findProgram, npmProgram, run } from '../programs.mjs';

/**
 * Installs a Debian package, where that needs no password, and tells whether it did.
 * @type {(name: string) => boolean}
 */
function aptInstall(name) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', name, 'fonts-liberation'], { env });
    return true;
  } catch {
    return false;
  }
}

/** @type {() => void} */
export function provideChromium() {
  if (chromiumOptions().executablePath || aptInstall('chromium')) return;
  run(npmProgram('playwright'), ['install', '--only-shell', 'chromium']);
}

/** @type {() => void} */
export function provideFirefox() {
  if (findProgram('firefox-esr', 'firefox') || aptInstall('firefox-esr')) return;
  console.warn('Firefox is not on the PATH, so its test is skipped. On Debian: sudo apt-get install firefox-esr');
}
