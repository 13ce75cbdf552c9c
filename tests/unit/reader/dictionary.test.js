import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LONG_TAIL } from '../../../src/library/generated/long-tail.ts';
import { WRITTEN } from '../../../src/library/vocabulary/written.ts';
import { Book } from '../../../src/reader/english/words/book.ts';
import { wholeLexicon } from '../../../src/reader/english/words/dictionary.ts';
import { Lexicon } from '../../../src/reader/english/words/lexicon.ts';
import * as pages from '../../../src/reader/english/words/pages/dictionary.pages.ts';
import { read } from '../../../src/reader/read.ts';

const WORDS = '../../../src/reader/english/words';
const whole = await wholeLexicon();
// Before the modules are reset, or this reader would be given a cold one's lazy code.
const glue = fc.constantFrom('a', 'the', 'and then', 'with', 'picks up', 'went', 'drgaon', '🌮', 'café');
const salad = fc.array(fc.oneof(fc.constantFrom(...whole.phrases.keys()), glue), { minLength: 8 });
const prompts = [...fc.sample(salad, { numRuns: 11, seed: 1 }), ['a man is golfing, and then shaves']].map(
  (words) => words.join(' '),
);
const warm = await Promise.all(prompts.map((prompt) => read(prompt)));

/** The reader as a page first has it, and the names of the pages that it goes on to fetch. */
async function coldReader() {
  const fetched = [];
  const watched = ([name, load]) => [name, () => (fetched.push(name), load())];
  vi.resetModules();
  vi.doMock(`${WORDS}/pages/dictionary.pages.ts`, () => ({
    ...pages,
    DICTIONARY: Object.fromEntries(Object.entries(pages.DICTIONARY).map(watched)),
  }));
  return { ...(await import('../../../src/reader/read.ts')), fetched };
}

test('the pages hold just what the vocabularies do', () => {
  const unbound = new Lexicon([...WRITTEN, LONG_TAIL]);
  const sorted = (map) => [...map].sort(([a], [b]) => (a < b ? -1 : 1));
  expect(sorted(whole.phrases)).toEqual(sorted(unbound.phrases));
  expect(sorted(whole.phrasals)).toEqual(sorted(unbound.phrasals));
});

test('a sentence fetches about a page for each of its less common words', async () => {
  const { read, fetched } = await coldReader();
  await read('a boy kicks a ball into a goal');
  expect(fetched.length).toBeLessThanOrEqual(6);
});

test('a prompt is read alike whichever pages have been fetched', async () => {
  for (const [at, prompt] of prompts.entries())
    expect(await (await coldReader()).read(prompt)).toEqual(warm[at]);
});

test('a page that failed to come is asked for again, and none is learnt twice', async () => {
  const load = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue({ default: 'words' });
  const learn = vi.fn();
  const book = new Book({ a: load }, learn);
  await expect(book.open(['a'])).rejects.toThrow('offline');
  await Promise.all([book.open(['a', 'no such page']), book.open(['a'])]);
  expect(learn.mock.calls).toEqual([['words']]);
});
