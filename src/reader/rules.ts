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

type Test<Subject> = (subject: Subject) => boolean;

const having =
  (fact: string, wanted: boolean): Slot =>
  (facts) =>
    facts.has(fact) === wanted;

/** Reading spends more time in these than in anything else, so they allocate nothing. `testOf` compiles one fact. */
export function compile<Subject>(
  pattern: string,
  testOf: (fact: string, wanted: boolean) => Test<Subject>,
): Test<Subject> {
  if (pattern === '*') return () => true;
  const factOf = (choice: string): Test<Subject> => testOf(choice.replace(/^!/, ''), choice[0] !== '!');
  const either =
    (a: Test<Subject>, b: Test<Subject>): Test<Subject> =>
    (subject) =>
      a(subject) || b(subject);
  const both =
    (a: Test<Subject>, b: Test<Subject>): Test<Subject> =>
    (subject) =>
      a(subject) && b(subject);
  return pattern
    .split('+')
    .map((choices) => choices.split('|').map(factOf).reduce(either))
    .reduce(both);
}

export const slotOf = (pattern: string): Slot => compile(pattern, having);

export interface Verdict<Result> {
  result: Result;
  reason: string;
}

export function fitAll(slots: readonly Slot[], subjects: readonly Facts[]): boolean {
  for (let at = 0; at < slots.length; at++) if (!slots[at]!(subjects[at]!)) return false;
  return true;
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
  return (...subjects) => rules.find(({ slots }) => fitAll(slots, subjects));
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
