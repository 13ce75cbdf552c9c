import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';

const FOLDER = new URL('../../.cache/generate/', import.meta.url);

/** The JSON that `make` gives, made again only when one of `files` or the `inputs` has changed. */
export async function cached<Value>(
  name: string,
  files: URL[],
  inputs: unknown,
  make: () => Promise<Value>,
): Promise<Value> {
  const hash = createHash('sha256').update(JSON.stringify(inputs));
  for (const file of files) hash.update(await readFile(file));
  const key = hash.digest('hex');
  const path = new URL(`${name}.txt`, FOLDER);
  const stored = existsSync(path) ? await readFile(path, 'utf8') : '';
  // The key goes last, so that a file cut short is never trusted.
  if (stored.endsWith(key)) return JSON.parse(stored.slice(0, -key.length)) as Value;
  const value = await make();
  await mkdir(FOLDER, { recursive: true });
  await writeFile(path, JSON.stringify(value) + key);
  return value;
}

/** A file of an installed package. */
export const packageFile = (specifier: string): URL => new URL(import.meta.resolve(specifier));

export const readJson = async <Value>(file: URL): Promise<Value> =>
  JSON.parse(await readFile(file, 'utf8')) as Value;
