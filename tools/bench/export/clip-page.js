import { readdirSync } from 'node:fs';
import { launchBrowser } from '../../browser.js';
import { folder, listen, site } from '../../serve.js';

const PAGE = '<!doctype html><script type="module" src="/dist/prompt-flicks.js"></script><pf-clip></pf-clip>';

/** The URL of one of the built files whose names have a hash. */
export const chunkUrl = (name) =>
  `/dist/chunks/${readdirSync('dist/chunks').find((file) => file.startsWith(`${name}-`))}`;

/** Opens a page with a paused clip of the prompt, for as long as `work` takes. */
export async function withClip(prompt, work) {
  const home = (request, response, next) =>
    request.url === '/' ? response.setHeader('Content-Type', 'text/html').end(PAGE) : next();
  const [server, browser] = await Promise.all([
    listen([home, folder('/tools/', 'tools/bench/export'), ...site()]),
    launchBrowser(),
  ]);
  try {
    const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width: 1920, height: 1080 } });
    page.setDefaultTimeout(0);
    await page.goto(server.origin);
    await page.$eval(
      'pf-clip',
      (clip, prompt) => Object.assign(clip, { prompt, style: 'width: 320px' }).objects(),
      prompt,
    );
    return await work(page);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
