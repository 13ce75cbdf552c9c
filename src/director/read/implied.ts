import type { Classed } from './classify.ts';
import { articleOf, headOf, isNounPhrase, wordIn, type NounPhrase, type Phrase } from './phrases.ts';
import { coreLexicon } from './understand.ts';

/** What only people are said to do when nobody is named: "reading in bed", but not "falling in the rain". */
const HUMAN_VERB = /^(ride|play|read|work|sing|dance|eat|drink|walk|run|swim|climb|glide|sleep)$/;

const PRONOUNS = new Map(Object.entries({ i: 'person', he: 'man', she: 'woman' }));

const asks = (phrase?: Phrase): phrase is NounPhrase => isNounPhrase(phrase) && phrase.named.length > 0;

const mayBeDoer = (phrase: Phrase): boolean =>
  isNounPhrase(phrase) &&
  phrase.terms.some(
    (term) => term.strange ?? (term.kind === 'missing' || (phrase.named.includes(term) && !term.place)),
  );

/** A phrase for `word` that stands on the words of `source`; none if the library lacks the thing. */
function phraseFor(word: string, source: Classed, sense: 'thing' | 'standIn' = 'thing'): NounPhrase[] {
  const thing = coreLexicon().lookUp([word])?.thing;
  const { text, start, end } = source;
  const noun: Classed = { is: 'noun', known: true, base: text, text, start, end, [sense]: thing };
  return thing ? [{ is: 'phrase', terms: [noun], named: [noun] }] : [];
}

/** "Surfing" needs a surfboard. */
function withProps(phrases: readonly Phrase[]): Phrase[] {
  return phrases.flatMap((phrase, at) => {
    const verb = wordIn(phrase);
    if (verb?.is !== 'verb' || !verb.prop || asks(phrases[at + 1])) return phrase;
    const isNamed = phrases.some(
      (other) => asks(other) && other.named.some((noun) => noun.base === verb.prop),
    );
    return isNamed
      ? phrase
      : [phrase, ...phraseFor(verb.prop, verb).map((prop) => ({ ...prop, isProp: true }))];
  });
}

/** "Playing guitar" needs a player, and a chase with nobody chasing is a car chase. */
function withDoer(phrases: Phrase[]): Phrase[] {
  const at = phrases.findIndex((phrase) => phrase.is === 'verb');
  const verb = wordIn(phrases[at]);
  if (!verb) return phrases;
  const [subject, object] = [phrases[at - 1], phrases[at + 1]];
  const isHuman = HUMAN_VERB.test(verb.verb ?? '');
  const name = isNounPhrase(subject) && !articleOf(subject) && !asks(subject) ? headOf(subject) : undefined;
  if (name?.strange && isHuman && asks(object)) {
    return phrases.toSpliced(at - 1, 1, ...phraseFor('person', name, 'standIn'));
  }
  const earlier = phrases.slice(0, at);
  if (earlier.some(mayBeDoer)) return phrases;
  if (verb.verb === 'chase' && verb.base === 'chase') {
    const stop: Classed = { ...verb, is: 'joint', grammar: 'stop', verb: undefined };
    const cars = phrases.some((phrase) => asks(phrase) && phrase.named.at(-1)!.thing === 'car')
      ? []
      : phraseFor('car', verb);
    return [...phrases.with(at, stop), stop, ...cars];
  }
  const speaker = earlier
    .flatMap((phrase) => (isNounPhrase(phrase) ? phrase.terms : phrase))
    .find((term) => PRONOUNS.has(term.text));
  const isImplied = isHuman && verb.ending === 'ing' && (asks(object) || !phrases.some(asks));
  if (!speaker && !isImplied) return phrases;
  return phrases.toSpliced(at, 0, ...phraseFor(PRONOUNS.get(speaker?.text ?? 'i')!, speaker ?? verb));
}

/** Adds what the words cannot be true without. A later shot has the earlier one's subjects to fall back on. */
export function withImplied(phrases: readonly Phrase[], isFirstShot: boolean): Phrase[] {
  return isFirstShot ? withDoer(withProps(phrases)) : withProps(phrases);
}
