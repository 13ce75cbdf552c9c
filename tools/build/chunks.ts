import { resolve } from 'node:path';
import type { ChunkingContext } from 'rolldown';
import { normalizePath } from 'vite';

function importsOf(entries: string | string[], context: ChunkingContext): Set<string> {
  const found = new Set([entries].flat().map((entry) => normalizePath(resolve(entry))));
  for (const id of found) for (const next of context.getModuleInfo(id)?.importedIds ?? []) found.add(next);
  return found;
}

/** What most stories go on to fetch. As files of their own these would compress worse, and cost round trips. */
const USUAL_IN_A_STORY = [
  'implied/bearings',
  'implied/handling/index',
  ...['go-along', 'blows', 'calls', 'flight', 'forms', 'handle', 'strokes', 'tend'].map(
    (name) => `events/${name}`,
  ),
].map((path) => `src/director/story/${path}.ts`);

/** What a first frame fetches, by the module that needs it. One that several need goes with the earliest. */
const FIRST_FRAME = {
  direct: 'src/director.ts',
  kit: 'src/elements/clip/filming.ts',
  player: 'src/elements/clip/player/player.ts',
  reader: 'src/studio/prompt.ts',
  loop: 'src/director/loop.ts',
  tell: [
    'src/director/story/tell.ts',
    'src/library/story-kit.ts',
    'src/library/verbs/antics.ts',
    ...USUAL_IN_A_STORY,
  ],
};

/**
 * Gathers what the game needs before it is in view into two files, which compress better than the dozen that the
 * bundler would make: `common` is the part that the director or the reader needs too, and `elements` is the rest. An
 * element is registered by its `index.ts`, which stays out, so that no script registers another's elements.
 * What a first frame needs after that is five more files at most, since HTTP/1.1 fetches only six at a time.
 */
export function eagerChunks(): (id: string, context: ChunkingContext) => string | null {
  let game: Set<string> | undefined;
  let groups: [name: string, modules: Set<string>][] | undefined;
  return (id, context) => {
    game ??= importsOf('src/prompt-flicks.ts', context);
    groups ??= Object.entries(FIRST_FRAME).map(([name, entry]) => [name, importsOf(entry, context)]);
    // Lit's barrel file names every decorator, and only the other games use this one.
    if (/decorators\/(query|base)\.js$/.test(id)) return null;
    if (/src\/(elements\/(.*\/)?index|[\w-]+)\.ts$/.test(id)) return null;
    // As a file of its own, a failed fetch of it would outlast a retry of the export that imports it.
    if (id.endsWith('src/projector/stills.ts')) return 'player';
    // A figure with added parts needs it, and should not fetch all that tells a story for its sake.
    if (id.endsWith('src/library/affordances.ts')) return 'direct';
    const users = groups.filter(([, modules]) => modules.has(id)).map(([name]) => name);
    // A clip is a loop or a story, and should not fetch the one for the sake of the other.
    if (!game.has(id) && users[0] === 'loop' && users.includes('tell')) return 'direct';
    if (!game.has(id)) return users[0] ?? null;
    return users.some((name) => name !== 'player') ? 'common' : 'elements';
  };
}

/** Small modules that are always needed together, and would otherwise be a request each. */
export const LAZY_CHUNKS = [
  {
    name: 'anatomy',
    test: /library[\\/](anatomy[\\/](?!girth)|modelling[\\/](arrange|shapes)|plans[\\/](face|form|palette|rig)\.|variants[\\/]colors)/,
  },
  {
    name: 'activities',
    test: /director[\\/]story[\\/]activities[\\/]|library[\\/]activities[\\/](pairing|shorthand)\./,
  },
];

const PAGES_IN_A_BUNDLE = 16;
const CUTOUT_BUNDLES = 32;

/** Gathers the smallest files of data into larger ones. Each file costs a zip 200 bytes, and compresses worse. */
export function fewerFiles(id: string): string | null {
  const shard = /generated\/cutouts\/cutouts-(\d+)/.exec(normalizePath(id))?.[1];
  if (shard) return `cutouts-${Number(shard) % CUTOUT_BUNDLES}`;
  const start = /library\/cast\/\w+\/([\w-]{1,2})/.exec(normalizePath(id))?.[1];
  if (start) return `cast-${start}`;
  const page = /^\0page\/dictionary-(\d+)/.exec(id)?.[1];
  if (page) return `dictionary-${Math.floor(Number(page) / PAGES_IN_A_BUNDLE)}`;
  // Each other book goes whole.
  return /^\0page\/([a-z]+)/.exec(id)?.[1] ?? null;
}
