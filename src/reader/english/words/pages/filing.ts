import { wordOf, type Row } from '../../../rules.ts';
import { ANY, type Filed } from '../rulebook.ts';

/** The facts of which a rule's first slot needs one, and the pattern that is left to check. Words come before other facts. */
function keysOf(pattern: string): [facts: string[], rest: string] {
  const [first, ...slots] = pattern.split(' ');
  const terms = first!.split('+');
  const needed = terms.filter((term) => !term.includes('!'));
  const key = needed.find((term) => term.includes('"')) ?? needed[0];
  const rest = terms.filter((term) => term !== key).join('+') || '*';
  return [key?.split('|') ?? [ANY], [rest, ...slots].join(' ')];
}

/** Files each rule under every fact that can set it off, with the word that the fact is, if it is one. */
export function file(
  tables: Record<string, readonly Row<string | undefined>[]>,
): [word: string, rule: Filed][] {
  return Object.entries(tables).flatMap(([table, rows]) =>
    rows.flatMap(([pattern, result, reason], rank) => {
      const [facts, rest] = keysOf(pattern);
      return facts.map((fact): [string, Filed] => {
        const rule: Filed = result ? [table, fact, rank, rest, result] : [table, fact, rank, rest];
        return [fact.startsWith('"') ? wordOf(fact) : '', Object.assign(rule, { reason })];
      });
    }),
  );
}
