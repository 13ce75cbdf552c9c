import { RUNTIME_MODULE_ID } from 'rolldown';
import type { Plugin } from 'vite';

const RUNTIME_IMPORT = /^import (.* from )?"[^"]*rolldown-runtime[^"]*";$/gm;

/** Copies the bundler's one helper into each file that uses it. As a file of its own it costs a round trip. */
export function inlineRuntime(): Plugin {
  return {
    name: 'inline-runtime',
    renderChunk(code, _, __, { chunks }) {
      const helper = Object.values(chunks).find(({ modules }) => RUNTIME_MODULE_ID in modules)?.modules[
        RUNTIME_MODULE_ID
      ]?.code;
      return helper ? code.replace(RUNTIME_IMPORT, (_, names?: string) => (names ? helper : '')) : null;
    },
    generateBundle(_, bundle) {
      for (const file of Object.keys(bundle)) if (file.includes('rolldown-runtime')) delete bundle[file];
    },
  };
}
