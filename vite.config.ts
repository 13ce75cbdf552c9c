import type { CodeSplittingGroup } from 'rolldown';
import { defineConfig, type UserConfig } from 'vite';
import { asciiOnly } from './tools/build/ascii-only.ts';
import { eagerChunks, fewerFiles, LAZY_CHUNKS } from './tools/build/chunks.ts';
import { dropReasons } from './tools/build/drop-reasons.ts';
import { chunkName, flattenLibrary, flattenPages } from './tools/build/flatten.ts';
import { hoistImports } from './tools/build/hoist-imports.ts';
import { inlineRuntime } from './tools/build/inline-runtime.ts';
import { minifyTemplates } from './tools/build/minify-templates.ts';
import { noteBundledPackages } from './tools/build/notices.ts';
import { portableLit } from './tools/build/portable-lit.ts';
import { pureConstants } from './tools/build/pure-constants.ts';
import { retryImports } from './tools/build/retry-imports.ts';
import { threads } from './tools/build/threads.ts';
import { INJECT, ownEntries, TARGET } from './tools/build/transform.ts';

const ENTRIES = ['prompt-flicks', 'director', 'three-clues', 'arcade', 'embed'];

/** ES modules that share their chunks and load the stage, the library and the exporters on demand. */
const modules = (...groups: CodeSplittingGroup[]): UserConfig['build'] => ({
  lib: {
    entry: Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])),
    formats: ['es'],
  },
  rolldownOptions: {
    transform: { inject: INJECT },
    checks: { pluginTimings: false },
    preserveEntrySignatures: 'allow-extension',
    output: {
      entryFileNames: '[name].js',
      chunkFileNames: chunkName,
      assetFileNames: 'chunks/[name]-[hash][extname]',
      hashCharacters: 'base36',
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: eagerChunks(), priority: 1 }, ...LAZY_CHUNKS, ...groups],
      },
      minify: true,
      comments: { legal: false },
    },
  },
});

/** The game alone, for the WordPress plugin, which must be small enough for PHP to accept as an upload. */
const wordpress: UserConfig['build'] = {
  ...modules({ name: fewerFiles }),
  lib: { entry: { 'prompt-flicks': 'src/prompt-flicks.ts', embed: 'src/embed.ts' }, formats: ['es'] },
  outDir: 'build/wordpress',
  emptyOutDir: true,
};

/** One classic script that fetches nothing. */
const standalone: UserConfig['build'] = {
  lib: {
    entry: 'src/prompt-flicks.ts',
    formats: ['iife'],
    name: 'PromptFlicks',
    fileName: () => 'prompt-flicks.standalone.js',
  },
  rolldownOptions: {
    transform: { inject: INJECT },
    checks: { pluginTimings: false, emptyImportMeta: false },
    output: {
      // The semicolon ends whatever script a concatenator puts in front.
      postBanner:
        ';/*! Prompt Flicks, MIT licence. It holds the work of others: see LICENSES.txt, which comes with it. */',
      minify: true,
      comments: { legal: false },
    },
  },
};

export default defineConfig(({ mode }) => {
  const inline = mode === 'standalone';
  return {
    base: './',
    publicDir: false,
    logLevel: 'warn',
    plugins: [
      portableLit(),
      minifyTemplates(),
      ownEntries(),
      dropReasons(),
      pureConstants(),
      threads({ inline, lean: mode !== 'modules' }),
      noteBundledPackages(),
      // The library's source is smaller as a whole, and costs a page one more round trip.
      mode === 'modules' && flattenLibrary(),
      flattenPages({ inline }),
      inline ? asciiOnly() : [retryImports(), hoistImports(), inlineRuntime()],
    ],
    build: {
      target: TARGET,
      emptyOutDir: false,
      reportCompressedSize: false,
      ...{ modules: modules(), standalone, wordpress }[mode],
    },
  };
});
