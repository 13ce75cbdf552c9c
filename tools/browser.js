import { chromium } from 'playwright-core';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Flags that give WebGL without a GPU and keep the browser off the network, then any in `CHROME_FLAGS`. */
export const BROWSER_FLAGS = [
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ...(process.env.CHROME_FLAGS?.match(/\S+/g) ?? []),
];

/** @returns {string} The path of the Chromium or Chrome that tests and tools drive. */
export function findBrowser() {
  const candidates = process.env.CHROME_PATH ? [process.env.CHROME_PATH] : [...NAMES, ...USUAL_PLACES];
  const path = candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (path) return path;
  throw new Error(
    'No Chromium or Chrome was found. Install one (Debian: `sudo apt-get install chromium`; macOS: ' +
      '`brew install --cask google-chrome`; Windows: `winget install Google.Chrome`), ' +
      'or set CHROME_PATH to its executable.',
  );
}

/**
 * @param {string[]} [flags] Added to {@link BROWSER_FLAGS}.
 * @returns {Promise<import('playwright-core').Browser>}
 */
export function launchBrowser(flags = []) {
  return chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS, ...flags] });
}
