import { readdir } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { frontCoded } from '../../src/library/front-coding.ts';
import type { Thing } from '../../src/library/model.ts';
import type { World } from '../../src/library/world.ts';
import { LIBRARY, writeGenerated } from './output.ts';

interface Entry {
  name: string;
  /** From the library's folder. */
  path: string;
}

async function entriesOf(folder: string): Promise<Entry[]> {
  const files = await readdir(join(LIBRARY, folder), { recursive: true });
  const entries = files
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ({
      name: basename(file, '.ts').replaceAll('-', ' '),
      path: join(folder, file).replaceAll(sep, '/'),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const twin = entries.find((entry, index) => entry.name === entries[index + 1]?.name);
  if (twin) throw new Error(`Two files in library/${folder} are called "${twin.name}". Rename one.`);
  return entries;
}

async function summarise<Piece, Summary>(
  entries: Entry[],
  summary: (piece: Piece) => Summary,
): Promise<string> {
  const pairs = entries.map(async ({ name, path }) => {
    const module = (await import(pathToFileURL(join(LIBRARY, path)).href)) as { default: Piece };
    return [name, summary(module.default)];
  });
  return JSON.stringify(Object.fromEntries(await Promise.all(pairs)));
}

const loaders = (entries: Entry[]): string =>
  `{\n${entries.map(({ name, path }) => `  '${name}': () => import('../${path}'),\n`).join('')}}`;

/** Every clip fetches this list, which is a third smaller with its names apart from its imports. */
const manyLoaders = (entries: Entry[]): string =>
  `zip('${frontCoded(entries.map(({ name }) => name))}', [\n${entries.map(({ path }) => `  () => import('../${path}'),\n`).join('')}])`;

/** Indexes the library's data files, so that adding a thing, a world or an effect is adding one file. */
export async function generateCatalog(): Promise<void> {
  const [things, worlds, effects] = await Promise.all([
    entriesOf('cast'),
    entriesOf('worlds'),
    entriesOf('effects'),
  ]);
  await writeGenerated(
    'files.ts',
    `import { itemsIn } from '../front-coding.ts';
import type { Files } from '../load.ts';
import type { Thing } from '../model.ts';
import type { Scenery, World } from '../world.ts';
const zip = (names: string, loaders: Files<Thing>[string][]): Files<Thing> =>
  Object.fromEntries(itemsIn(names).map((name, at) => [name, loaders[at]!]));
export const THING_FILES: Files<Thing> = ${manyLoaders(things)};
export const WORLD_FILES: Files<World> = ${loaders(worlds)};
export const EFFECT_FILES: Files<Scenery> = ${loaders(effects)};`,
  );
  const thingWords = await summarise(things, ({ synonyms = [] }: Thing) => synonyms);
  const worldWords = await summarise(worlds, ({ places, hints, order }: World) => ({ places, hints, order }));
  await writeGenerated(
    'catalog.ts',
    `import type { World } from '../world.ts';
/** Each modelled thing's synonyms. */
export const THING_WORDS: Record<string, readonly string[]> = ${thingWords};
export const WORLD_WORDS: Record<string, Pick<World, 'places' | 'hints' | 'order'>> = ${worldWords};`,
  );
}
