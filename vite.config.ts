import { existsSync } from 'node:fs';
import { defineConfig, type UserConfig } from 'vite';
import { asciiOnly } from './tools/build/ascii-only.ts';
import { minifyTemplates } from './tools/build/minify-templates.ts';
import { portableLit } from './tools/build/portable-lit.ts';
import { threads } from './tools/build/threads.ts';

const ENTRIES = ['prompt-flicks', 'director', 'three-clues', 'arcade'].filter((name) =>
  existsSync(`src/${name}.ts`),
);

/** ES modules that share their chunks and load the stage, the library and the exporters on demand. */
const modules: UserConfig['build'] = {
  lib: {
    entry: Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])),
    formats: ['es'],
  },
  rolldownOptions: {
    checks: { pluginTimings: false },
    output: {
      entryFileNames: '[name].js',
      chunkFileNames: 'chunks/[name]-[hash].js',
      assetFileNames: 'chunks/[name]-[hash][extname]',
      hashCharacters: 'base36',
      minify: true,
      comments: { legal: false },
    },
  },
};

/** One classic script that fetches nothing. */
const standalone: UserConfig['build'] = {
  lib: {
    entry: 'src/prompt-flicks.ts',
    formats: ['iife'],
    name: 'PromptFlicks',
    fileName: () => 'prompt-flicks.standalone.js',
  },
  // The semicolon ends whatever script a concatenator puts in front.
  rolldownOptions: {
    checks: { pluginTimings: false },
    output: { postBanner: ';', minify: true, comments: { legal: false } },
  },
};

export default defineConfig(({ mode }) => {
  const inline = mode === 'standalone';
  return {
    base: './',
    publicDir: false,
    logLevel: 'warn',
    plugins: [portableLit(), minifyTemplates(), threads({ inline }), inline && asciiOnly()],
    build: {
      target: 'es2022',
      emptyOutDir: false,
      reportCompressedSize: false,
      ...(inline ? standalone : modules),
    },
  };
});
