import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { inCinema } from './cinema.ts';
import { judgeSentences } from './sentences.ts';
import { Tally } from './tally.ts';
import { timeDirector } from './timing.ts';
import { judgeVBench, type VBenchRow } from './vbench.ts';

const USAGE = `Usage: npm run bench:prompts -- <file> [--misses] [--timing-only]
  <file> is VBench_full_info.json, PartiPrompts.tsv, or any text file with one prompt a line.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean', default: false }, 'timing-only': { type: 'boolean' } },
});
const [path] = positionals;
const text = path && (await readFile(path, 'utf8')).trim();
if (!text) {
  console.error(path ? `${path} is empty.\n${USAGE}` : USAGE);
  process.exit(1);
}

const rows = text.startsWith('[') ? (JSON.parse(text) as VBenchRow[]) : undefined;
const firstColumn = text.split(/\r?\n/).map((line) => line.split('\t')[0]!);
const prompts =
  rows?.map((row) => row.prompt_en) ??
  firstColumn.filter((prompt, index) => prompt.trim() && !(index === 0 && /^prompts?$/i.test(prompt)));

if (!values['timing-only']) {
  const tally = new Tally();
  await inCinema((screen) =>
    rows ? judgeVBench(rows, screen, tally) : judgeSentences(prompts, screen, tally),
  );
  tally.print(values.misses);
}
await timeDirector(prompts);
