import { namesThing } from '../read/classify.ts';
import type { Term } from '../read/terms.ts';

const LONGEST_NAME = 4;

const isBreak = ({ grammar, relation }: Term): boolean =>
  Boolean(relation ?? (grammar && grammar !== 'filler'));

/** The words that come after `at`, up to the next that joins phrases. */
function nameAfter(terms: readonly Term[], at: number): Term[] {
  const next = terms.slice(at + 1, at + 1 + LONGEST_NAME);
  return next.some(isBreak) ? next.slice(0, next.findIndex(isBreak)) : next;
}

const isStrange = (name: Term[]): boolean => name.some(({ strange }) => strange);

/**
 * Leaves out credits such as "by Greg Rutkowski, Tom Fox and Alphonse Mucha", but not "by the sea".
 */
export function withoutCredits(terms: readonly Term[]): Term[] {
  const kept: Term[] = [];
  let hasSubject = false;
  for (let at = 0; at < terms.length; at++) {
    const start = at;
    for (let joint = at, isListed = terms[at]!.relation === 'by'; isListed;) {
      const name = nameAfter(terms, joint);
      // Words that are all in the vocabulary, such as "red dragon", are back to describing the scene.
      if (name.every(({ known }) => known) || (joint === start && !isStrange(name))) break;
      joint += name.length + 1;
      // A last name that may be everyday words goes only if the scene has its subject already.
      if (isStrange(name) || (name.length > 1 && hasSubject)) at = joint - 1;
      isListed = /^(comma|and)$/.test(terms[joint]?.grammar ?? '');
    }
    if (at > start) continue;
    kept.push(terms[at]!);
    hasSubject ||= namesThing(terms[at]) && terms[at]!.kind !== 'medium';
  }
  return kept;
}
