import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { launchBrowser } from '../../tools/browser.js';
import { startServer } from './server.js';

/**
 * Gives a test file a server and a browser. `open(url, contextOptions)` returns a Playwright page that closes
 * with its test; `page.errors` lists its uncaught errors. `init` is a function to run before the page's scripts.
 */
export function useBrowser(flags) {
  const rig = {
    server: undefined,
    browser: undefined,
    async open(url, { init, ...options } = {}) {
      const context = await rig.browser.newContext({ viewport: { width: 640, height: 480 }, ...options });
      context.setDefaultTimeout(120_000);
      if (init) await context.addInitScript(init);
      const page = await context.newPage();
      page.errors = [];
      page.on('pageerror', (error) => page.errors.push(error.message));
      await page.goto(url);
      return page;
    },
  };
  beforeAll(async () => {
    [rig.server, rig.browser] = await Promise.all([startServer(), launchBrowser(flags)]);
  });
  afterEach(async () => {
    rig.server.refuse = undefined;
    await Promise.all(rig.browser.contexts().map((context) => context.close()));
  });
  afterAll(() => Promise.all([rig.browser?.close(), rig.server?.close()]));
  return rig;
}

/** Lets the page's own display tick, which is the clock that layout and "no frames" are measured by. */
export const passFrames = (page, count = 20) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** What a Playwright page or locator shows, as `{ width, height, data }`. */
export const screenshotOf = async (target) => PNG.sync.read(await target.screenshot());
