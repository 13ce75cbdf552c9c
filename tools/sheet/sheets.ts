import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { launchBrowser } from '../browser.js';
import type { SheetOptions } from './options.ts';
import type { drawSheet } from './page.ts';

/** Writes one sheet, and resolves with a line of facts about each subject. */
export type DrawSheet = (path: string, subjects: string[], options: SheetOptions) => Promise<string[]>;

/** Keeps one browser open on the source for as many sheets as `work` draws. */
export async function withSheets<Result>(work: (draw: DrawSheet) => Promise<Result>): Promise<Result> {
  const server = await createServer({
    configFile: false,
    root: fileURLToPath(new URL('../..', import.meta.url)),
    cacheDir: '.cache/sheet',
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true, include: ['three', 'valibot', 'fastest-levenshtein'] },
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  });
  const [browser] = await Promise.all([launchBrowser(), server.listen()]);
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.goto(`${server.resolvedUrls!.local[0]}tools/sheet/index.html`, { timeout: 0 });
    // A page has loaded before its modules' top-level awaits are over.
    await page.waitForFunction(() => 'drawSheet' in window, undefined, { timeout: 0 });
    return await work(async (path, subjects, options) => {
      const { png, facts } = await page.evaluate(
        (job) => (window as unknown as { drawSheet: typeof drawSheet }).drawSheet(...job),
        [subjects, options] as Parameters<typeof drawSheet>,
      );
      await writeFile(path, Buffer.from(png.split(',')[1]!, 'base64'));
      return facts;
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
