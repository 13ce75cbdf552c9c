import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import { shortened } from '../../src/screenplay/numbers.ts';

/**
 * Ships each thing, world and effect as the data that its file works out to. The source is smaller as a whole, but it
 * leans on shared plans and scenery, which would cost a page a second round trip and a dozen more requests.
 */
export function flattenLibrary(): Plugin {
  return {
    name: 'flatten-library',
    enforce: 'pre',
    load: {
      filter: { id: /src\/library\/(cast|worlds|effects)\/.*\.ts$/ },
      async handler(id) {
        const piece = (await import(pathToFileURL(id).href)) as { default: unknown };
        return `export default JSON.parse(${JSON.stringify(JSON.stringify(piece.default, shortened))});`;
      },
    },
  };
}
