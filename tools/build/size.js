// Checks the byte budgets against what a real browser asks for. Run `npm run build` first.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../browser.js';
import { listen, site } from '../serve.js';

const pageOf = (
  tag,
  attributes = '',
) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script type="module" src="/dist/prompt-flicks.js"></script>
<${tag} ${attributes} style="height: 420px; margin-top: 300vh"></${tag}>`;

/** Between them these need every file that a sentence can: a story, a rare word, a slip, an emoji and a cut-out. */
const SENTENCES = [
  'a boy kicks a ball into a goal',
  'a pangolin in a raincoat hands an accordion to a firefighter at a fairground, and then waves',
  'a drgaon steals a 🌮 from a quizzical princess in a castle, says "bye", and then flies away',
];

const SENTENCE_BYTES = 320_000;

const gzipped = (path) => gzipSync(readFileSync(`.${path}`)).length;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(10);

async function watchRequests(html, tag) {
  const requests = [];
  const record = (request, response, next) => {
    if (request.url === '/') return response.setHeader('Content-Type', 'text/html').end(html);
    requests.push({ path: request.url, at: Date.now() });
    next();
  };
  const [server, browser] = await Promise.all([listen([record, ...site()]), launchBrowser()]);
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
    await page.goto(server.origin, { waitUntil: 'networkidle' });
    const outOfView = requests.map(({ path }) => path);
    // The toolbar's files are asked for on `ready`, so the page notes the time before the game hears of it.
    const readyAt = await page.$eval(tag, (game) => {
      game.scrollIntoView();
      return new Promise((resolve, reject) => {
        addEventListener('ready', () => resolve(Date.now()), true);
        game.addEventListener('clip-error', ({ detail }) => reject(new Error(detail.message)));
      });
    });
    return { outOfView, firstFrame: requests.filter(({ at }) => at <= readyAt).map(({ path }) => path) };
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

const { outOfView, firstFrame } = await watchRequests(pageOf('prompt-flicks'), 'prompt-flicks');
const sentences = [];
for (const prompt of SENTENCES) {
  const requests = await watchRequests(pageOf('pf-clip', `prompt='${prompt}'`), 'pf-clip');
  sentences.push([`To the first frame of: ${prompt}`, requests.firstFrame, SENTENCE_BYTES]);
}
const budgets = [
  ['Before the element is in view', outOfView, 24_000],
  ["To the opening clip's first frame", firstFrame, 180_000],
  ...sentences,
  ['The standalone file', ['/dist/prompt-flicks.standalone.js'], 1_500_000],
];
for (const [name, paths, limit] of budgets) {
  const total = paths.reduce((sum, path) => sum + gzipped(path), 0);
  const isOver = total > limit;
  console.log(`${kilobytes(total)} of${kilobytes(limit)} gzipped  ${name}${isOver ? ': OVER BUDGET' : ''}`);
  if (isOver) process.exitCode = 1;
  if (isOver || process.argv.includes('--files')) {
    for (const path of paths.toSorted((a, b) => gzipped(b) - gzipped(a)))
      console.log(`    ${kilobytes(gzipped(path))}  ${path}`);
  }
}
