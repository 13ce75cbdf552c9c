import { basename } from 'node:path';
import { build } from 'rolldown';
import type { Plugin } from 'vite';
import { leanThree } from './lean-three.ts';
import { minifyTemplates } from './minify-templates.ts';

const SUFFIX = '?thread';

async function bundle(input: string, format: 'es' | 'iife'): Promise<string> {
  const { output } = await build({
    input,
    write: false,
    plugins: [leanThree(), minifyTemplates()],
    transform: { target: 'es2022' },
    checks: { pluginTimings: false },
    output: { format, name: 'thread', codeSplitting: false, minify: true, comments: false },
  });
  return output[0].code;
}

/**
 * `import source from './x.ts?thread'` bundles `x.ts` by itself, to run in a worker or on the page (see
 * `src/projector/thread.ts`). A file with no imports is one that a consumer's bundler only has to copy.
 */
export function threads({ inline }: { inline: boolean }): Plugin {
  return {
    name: 'threads',
    enforce: 'pre',
    load: {
      filter: { id: /\?thread$/ },
      async handler(id) {
        const input = id.slice(0, -SUFFIX.length);
        if (inline) return `export default function () { ${await bundle(input, 'iife')}; return thread; }`;
        const name = `${basename(input, '.ts')}.js`;
        const file = this.emitFile({ type: 'asset', name, source: await bundle(input, 'es') });
        return `export default import.meta.ROLLUP_FILE_URL_${file};`;
      },
    },
  };
}
