import type { Joint } from '../../../library/vocabulary/senses.ts';
import { NOBODY, type Clause } from './clause.ts';
import { factsOfNoun, isFinite } from './facts.ts';

/** "While she sleeps, he cooks" is "she sleeps while he cooks", and "before" turned round is "after". */
const TURNED: Partial<Record<Joint, Joint>> = { while: 'while', before: 'after', after: 'then' };

/** Hands on to the main clause what a clause in front of it says about it. */
function handOn(front: Clause, main: Clause): void {
  const { verb, subjects, borrows, joint } = front;
  const isLively = !main.borrows && main.subjects.some((noun) => factsOfNoun(noun).has('living'));
  // "Wearing a hat, a cat walks".
  if (verb && !isFinite(verb) && isLively && (subjects[0] === NOBODY || borrows))
    front.subjects = main.subjects;
  // "Tired and angry, he left".
  if (
    !verb &&
    isLively &&
    subjects.length > 0 &&
    subjects.every((noun) => factsOfNoun(noun).has('quality'))
  ) {
    main.parts.unshift({ nouns: subjects.splice(0), isEarly: true });
  }
  // "Before she sleeps, a girl reads".
  const isForward = /^(he|she|it)$/.test(subjects[0]?.head?.pronoun ?? '') && TURNED[joint!];
  if (isForward && isLively && main.subjects[0]!.determiner?.determiner === 'a')
    front.subjects = main.subjects;
  const turned = joint && TURNED[joint];
  if (turned) [front.joint, main.joint] = ['stop', turned];
}

/** Settles the clauses that open a sentence without being its main one. */
export function withFrontsSettled(clauses: Clause[]): Clause[] {
  clauses.forEach((clause, at) => {
    const next = clauses[at + 1];
    clause.isBounded = /^(after|before)$/.test(clause.joint!) && clause.verb && !isFinite(clause.verb);
    if (clause.opensSentence && next && !next.opensSentence) handOn(clause, next);
  });
  return clauses;
}
