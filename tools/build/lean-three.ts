import type { Plugin } from 'rolldown';
import { prune } from './prune.ts';
import { shortenNames } from './shorten-names.ts';

/** Methods that the page may call by message, and flags that the browser may set. */
const OUR_MEMBERS = /(?<=^ {2}(async )?)\w+(?=[(<].*[{(]$)|\bis[A-Z]\w*/gm;
const THREE_SOURCE = /three[\\/]src[\\/]/;

/** Builds three's maths from its sources, less the methods that the stage does not call. */
export function leanThree(): Plugin {
  const ourMembers = new Set<string>();
  let hasThree = false;
  return {
    name: 'lean-three',
    resolveId: {
      filter: { id: /^three$/ },
      handler(_, importer) {
        hasThree = true;
        return this.resolve('three/src/Three.js', importer);
      },
    },
    transform(code, id) {
      if (THREE_SOURCE.test(id)) return { moduleSideEffects: false };
      for (const [name] of code.matchAll(OUR_MEMBERS)) ourMembers.add(name);
      return null;
    },
    renderChunk: (code) => (hasThree ? shortenNames(prune(code, ourMembers)) : null),
  };
}
