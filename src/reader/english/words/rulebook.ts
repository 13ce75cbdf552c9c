import { fitAll, slotOf, type Facts, type Slot, type Verdict } from '../../rules.ts';

/**
 * A rule as a page holds it: under a fact that its first slot asks for, which is left out of its pattern. `rank` is its
 * place in its table. The reason is no element, so that the build, which writes pages as JSON, leaves it out.
 */
export type Filed = [table: string, fact: string, rank: number, pattern: string, result?: string] & {
  reason?: string;
};

/** Where a rule is filed if it asks for no fact in particular. */
export const ANY = '*';

interface Rule extends Verdict<string | undefined> {
  rank: number;
  slots: Slot[];
}

/** Tables of rules that come a few at a time, and in any order. */
export class Rulebook {
  private readonly tables: Record<string, Map<string, Rule[]>> = {};

  add(rules: readonly Filed[]): void {
    for (const filed of rules) {
      const [name, fact, rank, pattern, result] = filed;
      const table = (this.tables[name] ??= new Map<string, Rule[]>());
      const rule = { rank, slots: pattern.split(' ').map(slotOf), result, reason: filed.reason! };
      // A fact's rules are all on one page, in the order of their ranks.
      table.set(fact, [...(table.get(fact) ?? []), rule]);
    }
  }

  /** The first rule of a table that fits. */
  first(name: string, first: ReadonlySet<string>, others: Facts[]): Verdict<string | undefined> | undefined {
    const subjects = [first, ...others];
    const table = this.tables[name];
    let best: Rule | undefined;
    const consult = (fact: string): void => {
      const rule = table?.get(fact)?.find(({ slots }) => fitAll(slots, subjects));
      if (rule && rule.rank < (best?.rank ?? Infinity)) best = rule;
    };
    first.forEach(consult);
    consult(ANY);
    return best;
  }
}
