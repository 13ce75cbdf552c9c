import MagicString from 'magic-string';
import { parseSync, Visitor, type ESTree } from 'rolldown/utils';
import type { Plugin } from 'vite';

/** Leaves out the reason of each of the reader's rules, which only `npm run explain` shows, and the name of each of the director's. */
export function dropReasons(): Plugin {
  return {
    name: 'drop-reasons',
    enforce: 'pre',
    transform: {
      filter: {
        id: /src\/(reader\/english\/(grammar|meaning)|director\/story\/implied)\/.*\.ts$/,
        code: /firstOf|Row<|Rule>/,
      },
      handler(code, id) {
        const output = new MagicString(code);
        const dropFrom = (table?: ESTree.Node | null): void => {
          for (const row of table?.type === 'ArrayExpression' ? table.elements : []) {
            const [, result, reason] = row?.type === 'ArrayExpression' ? row.elements : [];
            if (result && reason) output.remove(result.end, reason.end);
          }
        };
        // The rules are only ever gone through in order, which a list does as well.
        const unname = (rules?: ESTree.Node | null): void => {
          if (rules?.type !== 'ObjectExpression') return;
          output.update(rules.start, rules.start + 1, '[').update(rules.end - 1, rules.end, ']');
          for (const rule of rules.properties)
            if (rule.type === 'Property') output.remove(rule.start, rule.value.start);
        };
        const says = ({ start, end }: ESTree.Node, pattern: RegExp): boolean =>
          pattern.test(code.slice(start, end));
        new Visitor({
          CallExpression: (call) => says(call.callee, /^firstOf$/) && dropFrom(call.arguments[0]),
          VariableDeclarator: ({ id, init }) => {
            if (says(id, /\bRow<.*\[\]$/)) dropFrom(init);
            if (says(id, /Record<string, Rule>$/)) unname(init);
          },
        }).visit(parseSync(id, code).program);
        return { code: output.toString(), map: null };
      },
    },
  };
}
