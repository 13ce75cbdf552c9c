// Data that the build works out, so that a browser need not.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PreRenderedChunk } from 'rolldown';
import type { Plugin } from 'vite';
import { THING_FILES } from '../../src/library/generated/files.ts';
import type { Files } from '../../src/library/load.ts';
import { shortened } from '../../src/screenplay/numbers.ts';

const PAGE = '\0page/';

/** The code of each file of data, by its module's id. */
const flattened = new Map<string, string>();
let edition: string | undefined;

const literal = (data: unknown): string => JSON.stringify(data, shortened);

/** Larger than a literal, which the minifier can shorten, but an engine passes over it until it is needed. */
const parsed = (data: unknown): string => `JSON.parse(${JSON.stringify(literal(data))})`;

function flatten(id: string, data: unknown): string {
  edition = undefined;
  return flattened.set(id, `export default ${literal(data)};`).get(id)!;
}

/**
 * Ships each thing, world and effect as the data that its file works out to. The source is smaller as a whole, but it
 * leans on shared plans and scenery, which would cost a page a second round trip and a dozen more requests.
 */
export function flattenLibrary(): Plugin {
  return {
    name: 'flatten-library',
    enforce: 'pre',
    load: {
      // The world of a library has so many books that it is far smaller as source.
      filter: {
        id: /src\/library\/((cast|worlds|effects)\/(?!library\.).*|generated\/cutouts\/cutouts-\d+)\.ts$/,
      },
      async handler(id) {
        const piece = (await import(pathToFileURL(id).href)) as { default: unknown };
        return flatten(id, piece.default);
      },
    },
  };
}

const isBook = (value: unknown): value is Files<unknown> =>
  Object.values(value as object).every((page) => typeof page === 'function');

async function loadersOf(title: string, pages: Files<unknown>, inline: boolean): Promise<string> {
  // Pages that are numbered need no names in the list.
  const isNumbered = Object.keys(pages).every((name, at) => name === `${at}`);
  const loaders = Object.entries(pages).map(async ([name, load]) => {
    const id = `${PAGE}${title.toLowerCase()}-${name}`;
    const page = (await load()).default;
    flatten(id, page);
    const loader = inline
      ? `async () => ({ default: ${parsed(page)} })`
      : `() => import(${JSON.stringify(id)})`;
    return isNumbered ? loader : `${JSON.stringify(name)}: ${loader}`;
  });
  const list = (await Promise.all(loaders)).join();
  return isNumbered ? `[${list}]` : `{ ${list} }`;
}

/**
 * Ships what a `.pages.ts` file exports in place of its code, with each page of a book as a file of its own. An
 * `inline` page stays in its book, since the wrapper of a module would add 25 bytes to each.
 */
export function flattenPages({ inline }: { inline: boolean }): Plugin {
  return {
    name: 'flatten-pages',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(PAGE) ? id : null),
    load: {
      filter: { id: [/\.pages\.ts$/, new RegExp(`^${PAGE}`)] },
      async handler(id) {
        if (id.startsWith(PAGE)) return flattened.get(id);
        const exports = Object.entries((await import(pathToFileURL(id).href)) as object).map(
          async ([name, value]) =>
            `export const ${name} = ${isBook(value) ? await loadersOf(name, value, inline) : literal(value)};`,
        );
        return (await Promise.all(exports)).join('\n');
      },
    },
  };
}

const THING_NUMBERS = new Map(Object.keys(THING_FILES).map((name, at) => [name.replaceAll(' ', '-'), at]));

/**
 * The scripts list two thousand files of data, so their names must compress well. All have one hash of them all, where
 * a hash for each would be 5 KB, and a thing's file has its number, where its name a second time would be 3 KB.
 */
export function chunkName({ moduleIds, exports }: PreRenderedChunk): string {
  const isData = exports.join() === 'default' && moduleIds.every((id) => flattened.has(id));
  if (!isData) return 'chunks/[name]-[hash].js';
  edition ??= [...flattened]
    .map(([id, code]) => basename(id) + code)
    .sort()
    .reduce((hash, file) => hash.update(file), createHash('sha256'))
    .digest('hex')
    .slice(0, 8);
  const thing = /library\/cast\/.*\/(.*)\.ts$/.exec(moduleIds[0]!)?.[1];
  return `chunks/${thing ? `thing-${THING_NUMBERS.get(thing)}` : '[name]'}-${edition}.js`;
}
