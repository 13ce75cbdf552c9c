import type { RuleSet } from '../../src/arcade/rules/rule-set.ts';
import { RULE_NAMES, randomRuleSet } from '../../src/arcade/rules/rule-set.ts';
import type { Random } from '../../src/screenplay/random.ts';
import { hashText } from '../../src/screenplay/random.ts';

/** One rule combination in five is kept from training, for the benchmark. */
export const isHeldOut = (rules: RuleSet): boolean =>
  hashText(RULE_NAMES.map((name) => rules[name]).join()) % 5 === 0;

export function drawRuleSet(random: Random, split: 'training' | 'held-out'): RuleSet {
  for (;;) {
    const rules = randomRuleSet(random);
    if (isHeldOut(rules) === (split === 'held-out')) return rules;
  }
}
