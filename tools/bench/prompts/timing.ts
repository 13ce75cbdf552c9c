import { readFile } from 'node:fs/promises';
import type { direct as Direct } from '../../../src/studio/direct.ts';
import { MAX_PROMPT_CHARACTERS } from '../../../src/screenplay/limits.ts';
import { Random } from '../../../src/screenplay/random.ts';

const RUNS_OF_A_LONG_PROMPT = 9;
/** Joined, these fill a clip with as many scenes and beats as it can have, which is the director's longest job. */
const STORIES = new URL('../../build/stories.txt', import.meta.url);

const quantile = (times: number[], share: number): string =>
  `${times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)]!.toFixed(2)} ms`;

/** Times the built `direct()` in Node, after one pass that loads whatever the prompts need. */
export async function timeDirector(prompts: string[]): Promise<void> {
  const { direct } = (await import(new URL('../../../dist/director.js', import.meta.url).href)) as {
    direct: typeof Direct;
  };
  const timesOf = async (texts: string[]): Promise<number[]> => {
    for (const text of new Set(texts)) await direct(text);
    const times: number[] = [];
    for (const text of texts) {
      const start = performance.now();
      await direct(text);
      times.push(performance.now() - start);
    }
    return times;
  };
  const times = await timesOf(prompts);
  console.log(
    `direct() on all ${prompts.length} prompts: median ${quantile(times, 0.5)}, 99th percentile ${quantile(times, 0.99)}`,
  );

  const random = new Random(1, 'gibberish');
  const longPrompts = {
    "the file's prompts": prompts.join('. '),
    stories: (await readFile(STORIES, 'utf8')).replaceAll('\n', ' '),
    'one phrase, over and over': '50 cats on a dog and ',
    gibberish: Array.from({ length: MAX_PROMPT_CHARACTERS }, () => random.pick([...'etaoinshrdlu  '])).join(
      '',
    ),
  };
  for (const [name, text] of Object.entries(longPrompts)) {
    const long = text.padEnd(MAX_PROMPT_CHARACTERS, text).slice(0, MAX_PROMPT_CHARACTERS);
    const runs = await timesOf(Array<string>(RUNS_OF_A_LONG_PROMPT).fill(long));
    console.log(`direct() on 10,000 characters of ${name}: median ${quantile(runs, 0.5)}`);
  }
}
