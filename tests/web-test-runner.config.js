import { chromeLauncher } from '@web/test-runner';
import { fileURLToPath } from 'node:url';
import { BROWSER_FLAGS, findBrowser } from '../tools/browser.js';

export default {
  rootDir: fileURLToPath(new URL('..', import.meta.url)),
  files: 'tests/elements/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  preserveSymlinks: true,
  // Software WebGL takes every core, and a tab in the background draws nothing.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS } })],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 120_000 } },
};
