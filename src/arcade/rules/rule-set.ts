import type { Random } from '../../screenplay/random.ts';

/** Every rule and the values that it can take. Engines read the rule set afresh on each tick. */
export const RULE_OPTIONS = {
  march: ['sweep', 'fall', 'zigzag', 'slant'],
  pace: ['slow', 'brisk', 'fast'],
  gunfire: ['straight', 'forked', 'sniper'],
  shots: ['slow', 'fast'],
  walls: ['absorb', 'bounce'],
  death: ['quiet', 'revenge'],
  gift: ['spread', 'rapid', 'pierce', 'shield'],
  drift: ['fall', 'magnet'],
} as const;

export type RuleName = keyof typeof RULE_OPTIONS;
export type RuleSet = { [Name in RuleName]: (typeof RULE_OPTIONS)[Name][number] };

export const RULE_NAMES = Object.keys(RULE_OPTIONS) as RuleName[];

export const randomRuleSet = (random: Random): RuleSet =>
  Object.fromEntries(RULE_NAMES.map((name) => [name, random.pick<string>(RULE_OPTIONS[name])])) as RuleSet;
