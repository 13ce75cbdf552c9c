import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const LIBRARY = fileURLToPath(new URL('../../src/library', import.meta.url));

/** Writes a module under `src/library/generated`, which git ignores. */
export async function writeGenerated(name: string, source: string): Promise<void> {
  const path = join(LIBRARY, 'generated', name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `// Written by \`npm run generate\`.\n${source}\n`);
}
