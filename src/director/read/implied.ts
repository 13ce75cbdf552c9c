import type { Verb } from '../../library/vocabulary/senses.ts';
import { isOneOf } from '../one-of.ts';
import type { Classed } from './classify.ts';
import {
  articleOf,
  asks,
  grammarOf,
  headOf,
  isNounPhrase,
  namesIn,
  phraseOn,
  termsIn,
  wordIn,
  type NounPhrase,
  type Phrase,
} from './phrases.ts';
import { coreLexicon } from './understand.ts';

/** What only people are said to do when nobody is named: "reading in bed", but not "falling in the rain". */
const HUMAN_VERBS: Verb[] = [
  'ride',
  'play',
  'read',
  'work',
  'sing',
  'dance',
  'eat',
  'drink',
  'walk',
  'run',
  'swim',
  'climb',
  'glide',
  'sleep',
];

const PRONOUNS = new Map(Object.entries({ i: 'person', me: 'person', he: 'man', she: 'woman' }));

const mayBeDoer = (phrase: Phrase): boolean =>
  (isNounPhrase(phrase) && phrase.named.some((noun) => !noun.place)) ||
  termsIn(phrase).some((term) => term.strange ?? term.kind === 'missing');

/** A phrase for `word` that stands on the words of `source`; none if the library lacks the thing. */
function phraseFor(word: string, source: Classed, sense: 'thing' | 'standIn' = 'thing'): NounPhrase[] {
  const thing = coreLexicon().lookUp(word.split(' '))?.thing;
  return thing ? [phraseOn(source, { [sense]: thing })] : [];
}

/** "Surfing" needs a surfboard. */
function withProps(phrases: readonly Phrase[]): Phrase[] {
  const named = namesIn(phrases);
  return phrases.flatMap((phrase, at) => {
    if (phrase.is !== 'verb' || !phrase.prop || phrase.ending === 'ed' || named.has(phrase.prop))
      return phrase;
    // "Sailing on a raft" has its vessel, but "reading on a bench" has no book yet.
    const [next, afterNext] = phrases.slice(at + 1, at + 3);
    const isAboard =
      !isOneOf(phrase.verb, ['read', 'work', 'play']) &&
      isOneOf(wordIn(next)?.relation, ['on', 'in']) &&
      asks(afterNext);
    if (asks(next) || isAboard) return phrase;
    return [phrase, ...phraseFor(phrase.prop, phrase).map((prop) => ({ ...prop, isProp: true }))];
  });
}

/** Whoever sits at a desk or a table sits on a chair. */
const withChairs = (phrases: readonly Phrase[]): Phrase[] =>
  phrases.flatMap((phrase, at) => {
    const [verb, word] = [wordIn(phrases[at - 1]), wordIn(phrase)];
    const isTable = isOneOf(headOf(phrases[at + 1])?.thing, ['desk', 'dining table']);
    if (verb?.base !== 'sit' || word?.text !== 'at' || !isTable || namesIn(phrases).has('chair'))
      return phrase;
    // An uncounted plural is shared out, one each.
    const chairs = phraseOn(verb, { thing: 'chair' });
    chairs.named[0]!.ending = 's';
    return [{ ...word, relation: 'on' }, { ...chairs, isProp: true }, phrase];
  });

/** A chase with nobody chasing is a car chase. The cars come last, so that nothing else is tied to them. */
function withCars(phrases: Phrase[], at: number): Phrase[] {
  const chase = phrases[at] as Classed;
  const stop: Classed = { ...chase, is: 'joint', grammar: 'stop' };
  return [...phrases.with(at, stop), stop, ...(namesIn(phrases).has('car') ? [] : phraseFor('car', chase))];
}

/** "Playing guitar" needs a player, and so does "Yoda playing guitar". */
function withDoer(phrases: Phrase[]): Phrase[] {
  const at = phrases.findIndex((phrase) => phrase.is === 'verb');
  const verb = wordIn(phrases[at]);
  if (!verb) return phrases;
  const subjectAt = at - (grammarOf(phrases[at - 1]) === 'be' ? 2 : 1);
  const [subject, object] = [phrases[subjectAt], phrases[at + 1]];
  const isHuman = isOneOf(verb.verb, HUMAN_VERBS);
  const name =
    isNounPhrase(subject) && !articleOf(subject) ? subject.terms.filter((term) => !term.known) : [];
  const isNamed = name.length > 0 && (name.some((term) => term.strange) || !/s$/.test(name.at(-1)!.text));
  if (
    isNamed &&
    !phrases.slice(0, at).some(asks) &&
    (isHuman || isOneOf(verb.verb, ['wear', 'hold'])) &&
    asks(object)
  ) {
    const whole = { ...name[0]!, end: name.at(-1)!.end };
    return phrases.toSpliced(subjectAt, 1, ...phraseFor('person', whole, 'standIn'));
  }
  if (phrases.slice(0, at).some(mayBeDoer)) return phrases;
  if (verb.base === 'chase' && verb.ending !== 'ed') return withCars(phrases, at);
  const isImplied =
    isHuman &&
    verb.ending === 'ing' &&
    // "Lava pouring" and "a zorb eating" have doers of their own.
    !(isNounPhrase(subject) && (articleOf(subject) ?? headOf(subject))) &&
    (asks(object) || !phrases.some((phrase) => asks(phrase) || mayBeDoer(phrase)));
  return isImplied ? phrases.toSpliced(at, 0, ...phraseFor('person', verb)) : phrases;
}

/** "Me and my dog", "she dances": a pronoun that opens the prompt is somebody. "I want a dragon" is not. */
function withSpeaker(phrases: Phrase[]): Phrase[] {
  const [speaker, ...rest] = phrases[0] ? termsIn(phrases[0]) : [];
  const word = rest.length === 0 && PRONOUNS.get(speaker?.text ?? '');
  const isWish = isOneOf(wordIn(phrases[1])?.verb, ['do', 'watch']);
  return word && !isWish ? [...phraseFor(word, speaker!), ...phrases.slice(1)] : phrases;
}

/** Adds what the words cannot be true without. A later shot has the earlier one's subjects to fall back on. */
export function withImplied(phrases: readonly Phrase[], isFirstShot: boolean): Phrase[] {
  const furnished = withChairs(withProps(phrases));
  return isFirstShot ? withDoer(withSpeaker(furnished)) : furnished;
}
