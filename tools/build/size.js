// Checks the byte budgets against what a real browser asks for. Run `npm run build` first.
// `--prompts FILE` tries each line of a file as a sentence. `--files` lists what each count is made of.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../browser.js';
import { listen, site } from '../serve.js';

const { values: options } = parseArgs({
  options: { prompts: { type: 'string' }, files: { type: 'boolean' } },
});

const pageOf = (
  tag,
  attributes = '',
) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script type="module" src="/dist/prompt-flicks.js"></script>
<${tag} ${attributes} style="height: 420px; margin-top: 300vh"></${tag}>`;

/** Between them these need each kind of file that a sentence can: a story, a rare word, a slip, an emoji and a cut-out. */
const SAMPLES = [
  'a boy kicks a ball into a goal',
  'a pangolin in a raincoat hands an accordion to a firefighter at a fairground, and then waves',
  'a drgaon steals a 🌮 from a quizzical princess in a castle, says "bye", and then flies away',
];

const SENTENCE_BYTES = 320_000;

const gzipped = (path) => gzipSync(readFileSync(`.${path}`)).length;
const totalOf = (paths) => paths.reduce((sum, path) => sum + gzipped(path), 0);
const quoted = (text) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(10);

async function watchRequests(browser, tag, attributes) {
  const requests = [];
  const record = (request, response, next) => {
    if (request.url === '/')
      return response.setHeader('Content-Type', 'text/html').end(pageOf(tag, attributes));
    requests.push({ path: request.url, at: Date.now() });
    next();
  };
  const server = await listen([record, ...site()]);
  // Each page has a cache of its own.
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  try {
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
    await Promise.all([page.close(), server.close()]);
  }
}

const prompts = options.prompts ? readFileSync(options.prompts, 'utf8').match(/\S.*/g) : SAMPLES;
const browser = await launchBrowser();
const { outOfView, firstFrame } = await watchRequests(browser, 'prompt-flicks');
const sentences = [];
for (const prompt of prompts) {
  const requests = await watchRequests(browser, 'pf-clip', `prompt=${quoted(prompt)}`);
  sentences.push([`To the first frame of: ${prompt}`, requests.firstFrame, SENTENCE_BYTES]);
}
await browser.close();

const budgets = [
  ['Before the element is in view', outOfView, 24_000],
  ["To the opening clip's first frame", firstFrame, 180_000],
  ...sentences,
  ['The standalone file', ['/dist/prompt-flicks.standalone.js'], 1_500_000],
];
for (const [name, paths, limit] of budgets) {
  const total = totalOf(paths);
  const isOver = total > limit;
  console.log(`${kilobytes(total)} of${kilobytes(limit)} gzipped  ${name}${isOver ? ': OVER BUDGET' : ''}`);
  if (isOver) process.exitCode = 1;
  if (isOver || options.files) {
    for (const path of paths.toSorted((a, b) => gzipped(b) - gzipped(a)))
      console.log(`    ${kilobytes(gzipped(path))}  ${path}`);
  }
}
if (options.prompts) {
  const totals = sentences.map(([, paths]) => totalOf(paths)).sort((a, b) => a - b);
  const middle = (totals.length - 1) / 2;
  const median = (totals[Math.floor(middle)] + totals[Math.ceil(middle)]) / 2;
  const over = totals.filter((total) => total > SENTENCE_BYTES).length;
  console.log(`${kilobytes(median)} is the median of ${totals.length} sentences`);
  console.log(`${kilobytes(totals.at(-1))} is the worst, and ${over} are over budget`);
}
