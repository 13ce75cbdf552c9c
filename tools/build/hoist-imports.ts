import { posix } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Has each script and lazy chunk import all that it needs by name, however indirectly. A browser then asks for them together,
 * where it would otherwise find each layer only when the last had arrived.
 */
export function hoistImports(): Plugin {
  return {
    name: 'hoist-imports',
    renderChunk(code, chunk, _, { chunks }) {
      if (!chunk.isEntry && !chunk.isDynamicEntry) return null;
      const needed = new Set(chunk.imports);
      for (const file of needed) for (const next of chunks[file]?.imports ?? []) needed.add(next);
      const indirect = [...needed].filter((file) => !chunk.imports.includes(file) && file !== chunk.fileName);
      // Last, so that the order in which modules run stays as it was.
      return (
        code +
        indirect
          .map((file) => `\nimport "./${posix.relative(posix.dirname(chunk.fileName), file)}";`)
          .join('')
      );
    },
  };
}
