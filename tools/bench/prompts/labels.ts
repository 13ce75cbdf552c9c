import { readFile } from 'node:fs/promises';
import { listOf } from '../../../src/library/vocabulary/lists.ts';
import { hashText } from '../../../src/screenplay/random.ts';

/** Model-made labels, filed under a hash of each prompt. Each column is a list of names. */
export async function readLabels(name: string): Promise<(prompt: string) => string[][] | undefined> {
  const text = await readFile(new URL(`labels/${name}.csv`, import.meta.url), 'utf8');
  const rows = text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
  const labels = new Map(rows.map(([hash, ...lists]) => [parseInt(hash!, 16), lists.map(listOf)]));
  return (prompt) => labels.get(hashText(prompt));
}
