// Suites that need more than Chromium: the npm registry, WordPress, Hugo or another browser. Each has a command.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  cacheDir: '.cache/vitest',
  test: {
    include: ['tests/{install,recipes,wordpress,browsers}/*.test.js'],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 120_000, interval: 250 } },
  },
});
