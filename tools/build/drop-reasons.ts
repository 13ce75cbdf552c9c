import MagicString from 'magic-string';
import { parseSync, Visitor, type ESTree } from 'rolldown/utils';
import type { Plugin } from 'vite';

/** Leaves out the reason of each of the reader's rules (see `Row`). Only `npm run explain` shows them. */
export function dropReasons(): Plugin {
  return {
    name: 'drop-reasons',
    enforce: 'pre',
    transform: {
      filter: { id: /src\/reader\/english\/(grammar|meaning)\/.*\.ts$/, code: /firstOf|Row</ },
      handler(code, id) {
        const output = new MagicString(code);
        const dropFrom = (table?: ESTree.Node | null): void => {
          for (const row of table?.type === 'ArrayExpression' ? table.elements : []) {
            const [, result, reason] = row?.type === 'ArrayExpression' ? row.elements : [];
            if (result && reason) output.remove(result.end, reason.end);
          }
        };
        const says = ({ start, end }: ESTree.Node, pattern: RegExp): boolean =>
          pattern.test(code.slice(start, end));
        new Visitor({
          CallExpression: (call) => says(call.callee, /^firstOf$/) && dropFrom(call.arguments[0]),
          VariableDeclarator: ({ id, init }) => says(id, /\bRow<.*\[\]$/) && dropFrom(init),
        }).visit(parseSync(id, code).program);
        return { code: output.toString(), map: null };
      },
    },
  };
}
