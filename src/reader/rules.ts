import { remembering } from './remembering.ts';
import type { Span } from './span.ts';

/** What is true of a word or a phrase, as short names: `noun`, `plural`, `living`, `"to"`. */
export interface Facts {
  has(fact: string): boolean;
}

export const NO_FACTS: Facts = new Set();

/**
 * A rule of language. Its pattern has one slot for each thing that it looks at, parted by spaces. A slot
 * joins facts with `+` (and) and `|` (or, which binds closer); `!` denies a fact, and `*` is anything.
 */
export type Row<Result> = readonly [pattern: string, result: Result, reason: string];

export type Slot = (facts: Facts) => boolean;

/** Reading spends more time in these than in anything else, so they allocate nothing. */
export function slotOf(pattern: string): Slot {
  if (pattern === '*') return () => true;
  const factOf = (choice: string): Slot => {
    const [fact, wanted] = [choice.replace(/^!/, ''), choice[0] !== '!'];
    return (facts) => facts.has(fact) === wanted;
  };
  const either =
    (a: Slot, b: Slot): Slot =>
    (facts) =>
      a(facts) || b(facts);
  const both =
    (a: Slot, b: Slot): Slot =>
    (facts) =>
      a(facts) && b(facts);
  return pattern
    .split('+')
    .map((choices) => choices.split('|').map(factOf).reduce(either))
    .reduce(both);
}

export interface Verdict<Result> {
  result: Result;
  reason: string;
}

/** Compiles a table of rules, of which the first that fits decides. Slots left off a pattern's end fit anything. */
export function firstOf<Result>(
  rows: readonly Row<Result>[],
): (...subjects: Facts[]) => Verdict<Result> | undefined {
  const rules = rows.map(([pattern, result, reason]) => ({
    slots: pattern.split(' ').map(slotOf),
    result,
    reason,
  }));
  return (...subjects) => rules.find(({ slots }) => slots.every((fits, at) => fits(subjects[at]!)));
}

/** The names in a list that also holds the false and the missing. */
export function factsOf(...facts: unknown[]): Set<string> {
  const names = new Set<string>();
  for (const fact of facts) if (typeof fact === 'string') names.add(fact);
  return names;
}

/** A word itself, as a fact. */
export const literally = remembering((word) => `"${word.replaceAll(' ', '_')}"`);

export const wordOf = remembering((literal) => literal.slice(1, -1).replaceAll('_', ' '));

/** Is told how some words were read, and why. */
export type Trace = (words: Span, verdict: Verdict<string>) => void;
