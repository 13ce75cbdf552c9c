import MagicString from 'magic-string';
import { parseSync } from 'rolldown/utils';
import type { Plugin } from 'vite';

/**
 * Lets the bundler leave out a table that only the build reads. It keeps any constant that a call works out, in case
 * the call does something else too; in the library, which is data, none does.
 */
export function pureConstants(): Plugin {
  return {
    name: 'pure-constants',
    enforce: 'pre',
    transform: {
      filter: { id: /src\/library\/vocabulary\/.*\.ts$/ },
      handler(code, id) {
        const output = new MagicString(code);
        for (const statement of parseSync(id, code).program.body) {
          const declared = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
          for (const { init } of declared?.type === 'VariableDeclaration' ? declared.declarations : [])
            if (init) output.appendRight(init.start, '/* @__PURE__ */ (() => (').appendLeft(init.end, '))()');
        }
        return { code: output.toString(), map: null };
      },
    },
  };
}
