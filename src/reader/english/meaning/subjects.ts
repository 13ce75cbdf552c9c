import { VERBS } from '../../../library/verbs/index.ts';
import { isStaged } from '../../draft/draft.ts';
import { factsOf, literally, type Facts } from '../../rules.ts';
import type { Clause } from '../grammar/clause.ts';
import { NOBODY } from '../grammar/clause.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import { isModelled } from '../things.ts';
import { is, factsOfReferent, type Referent } from './cast.ts';
import { isFilmTalk, setBackdrop } from './film.ts';
import { impliedDoers } from './implied.ts';
import { describe } from './looks.ts';
import { refer } from './refer.ts';
import type { Story } from './story.ts';
import type { Use } from './use.ts';
import { factsOfVerb } from '../grammar/facts.ts';
import { OUTCOMES } from '../grammar/classes.ts';

/** "No cats, dogs or birds": the denial runs on through the bare nouns after it. */
function isDenied(phrase: NounPhrase, { subjects }: Clause): boolean {
  const isNone = ({ determiner, terms }: NounPhrase): boolean =>
    determiner?.determiner === 'no' || terms.some(({ number }) => number === '0');
  return (
    isNone(phrase) ||
    (!phrase.determiner &&
      !phrase.terms[0]!.number &&
      subjects.slice(0, subjects.indexOf(phrase)).some(isNone))
  );
}

/** "I want a dragon" has nobody in it. */
const isAsking = ({ head }: NounPhrase, { verb }: Clause, { cast }: Story): boolean =>
  /^(i|we)$/.test(head?.pronoun ?? '') &&
  /^(want|wish|need|like|love|see)$/.test(verb?.main?.lemma ?? '') &&
  cast.all.length === 0;

/** Whether the verb says what comes of the last one: "kicks a ball and it flies away", "and it melts". */
function isOutcome({ verb, parts, joint }: Clause, { last }: Story): boolean {
  const meaning = VERBS.get(verb?.main?.verb ?? '');
  if (!meaning || !last || last.facts.has('ing') || parts.some(({ link, nouns }) => !link && nouns[0]?.head))
    return false;
  // With nothing acted on since, what the last doer did has no outcome for anything else.
  const other = last.objects[0] ?? last.beat.to;
  if (!other && !last.clause.borrows && is(last.doers[0], 'animal')) return false;
  // "Sees a squirrel, barks at it, and it runs off": the same doer would not be named again.
  if (last.clause.borrows && last.clause.joint && is(other, 'animal')) return true;
  const isMoved =
    /^(go|act|chase)$/.test(meaning.kind) &&
    ['send', 'strike', 'shift', 'emit', '"scare"', '"roar"'].some((fact) => last.facts.has(fact));
  const falls = meaning.kind === 'go' && meaning.gait === 'fall' && !last.facts.has('go');
  return isMoved || falls || joint === 'before' || Boolean(meaning.reflexive);
}

function useOf({ head, determiner }: NounPhrase, clause: Clause, story: Story): Use {
  const { verb, parts } = clause;
  const { cast } = story;
  const isFirst = !cast.all.some(isStaged);
  const facts = factsOfVerb(verb);
  return {
    acts: Boolean(verb?.main ?? (verb && head?.capital)),
    isPassing: !verb && head?.kind === 'detail' && !(isFirst && isModelled(head.thing)),
    isTag: !verb && !determiner && !isFirst,
    context: factsOf(
      // What "is dropped" has the senses of what somebody drops.
      ...(facts.has('ed') && facts.has('being') ? facts : []),
      'subject',
      isOutcome(clause, story) && 'affected',
      ...clause.extras.map(({ text, direction }) =>
        OUTCOMES.has(text) ? literally(OUTCOMES.get(text)!) : direction === 'off' && direction,
      ),
      story.last?.facts.has('strike') && isOutcome(clause, story) && 'after-blow',
      /^(and|when|before)$/.test(clause.joint ?? '') && 'at-once',
      parts[0]?.link?.link,
      `does-${VERBS.get(verb?.main?.verb ?? '')?.kind}`,
      !parts.some(({ link }) => !link) && `will-${verb?.main?.verb}`,
      /^(turn|switch|go|flash|glow)$/.test(verb?.main?.verb ?? '') && 'switch',
      /^(change|turn|become|transform)$/.test(verb?.main?.lemma ?? '') && 'change',
    ),
  };
}

function subjectOf(phrase: NounPhrase, clause: Clause, story: Story): Referent[] {
  const { head, terms } = phrase;
  if (isDenied(phrase, clause)) story.ledger.deny(phrase);
  // Nothing is meant by the "it" of "it rains".
  const isDummy = head?.text === 'it' && clause.verb?.main?.weather;
  if (isDenied(phrase, clause) || isAsking(phrase, clause, story) || isDummy) return [];
  if (head?.kind === 'backdrop') setBackdrop(phrase, story);
  // "A cat in a box, sad".
  const feelings = head ? [] : terms.filter(({ feels }) => feels);
  // "A cloud in love".
  const before = story.meanings.get(clause.subjects[clause.subjects.indexOf(phrase) - 1]!);
  for (const one of before ?? story.cast.subjects) describe(one, feelings, story.ledger);
  return refer(phrase, useOf(phrase, clause, story), story);
}

/** Who a clause is about. */
export function subjectsOf(clause: Clause, story: Story): Referent[] {
  const subjects = clause.subjects.flatMap((phrase) => {
    if (phrase === NOBODY) return impliedDoers(clause, story);
    if (!story.meanings.has(phrase)) story.meanings.set(phrase, subjectOf(phrase, clause, story));
    return story.meanings.get(phrase)!;
  });
  for (const one of subjects) story.scenes.current.cast.add(one);
  return [...new Set(subjects)];
}

/** What the rules can ask about a clause's subject. */
export function factsOfSubject(clause: Clause, [subject]: readonly Referent[]): Facts {
  const head = clause.subjects[0]?.head;
  return factsOf(
    ...factsOfReferent(subject),
    head && literally(head.is === 'pronoun' ? head.text : head.base),
    !isStaged(subject) && isFilmTalk(clause) && 'medium',
    head?.kind === 'body' && 'body',
  );
}
