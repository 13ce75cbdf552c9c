import { LETTERING, PICTURE } from '../../library/prints/names.ts';
import { listOf } from '../../library/vocabulary/lists.ts';
import { isOneOf } from '../one-of.ts';
import { asks, grammarOf, headOf, isNounPhrase, wordIn, type NounPhrase, type Phrase } from './phrases.ts';

/** What is "on" these can only be a picture. */
const CLOTHS = listOf('t_shirt shirt sweater dress socks flag');
/** And so is what these have "on it". */
const SURFACES = [...CLOTHS, ...listOf('sign cup bowl vase book towel wall backpack tv')];

const thingOf = (phrase?: Phrase): string => (asks(phrase) && phrase.named.at(-1)!.thing) || '';
const isMedium = (phrase?: Phrase): boolean => headOf(phrase)?.kind === 'medium';
const isOn = (phrase?: Phrase): boolean => wordIn(phrase)?.relation === 'on';
const isMarking = (phrase?: Phrase): boolean =>
  /^(written|printed|painted|drawn|stamped)$/.test(wordIn(phrase)?.text ?? '');

/** The small words between a thing and its picture: "that has", "showing", "with a drawing of". */
const leadsToPrint = (phrase?: Phrase): boolean =>
  wordIn(phrase)?.relation === 'with' ||
  isOneOf(grammarOf(phrase), ['who', 'of']) ||
  /^(say|read|show|display|depict|paint|draw)$/.test(wordIn(phrase)?.base ?? '') ||
  (isMedium(phrase) && !asks(phrase));

function pictured(phrase: NounPhrase): NounPhrase {
  const noun = phrase.named.at(-1)!;
  const sense = noun.thing ? 'thing' : 'standIn';
  const picture = { ...noun, [sense]: PICTURE + noun[sense], base: PICTURE + noun.base, ending: undefined };
  return {
    is: 'phrase',
    terms: phrase.terms.map((term) => (term === noun ? picture : term)),
    named: [picture],
  };
}

/** Moves each picture and piece of writing out of the sentence, and onto the thing that bears it. */
export function withPrints(typed: readonly Phrase[]): Phrase[] {
  const phrases = [...typed];
  for (let at = 0; at < phrases.length; at++) {
    const phrase = phrases[at];
    if (!asks(phrase) || phrase.isProp) continue;
    let [start, end] = [at, at + 1];
    while (leadsToPrint(phrases[start - 1])) start--;
    const isMarked = isMarking(phrases[end]) && isOn(phrases[end + 1]);
    if (isMarking(phrases[end])) end++;
    const isOnIt = isOn(phrases[end]) && isOneOf(grammarOf(phrases[end + 1]), ['it', 'they']);
    const isWriting = thingOf(phrase).startsWith(LETTERING);
    const isArt = isWriting || isMarked || phrases.slice(start, at + 1).some(isMedium);
    // Writing may be far from its surface: "'Hello' written in white paint on a wall".
    const onAt = end + phrases.slice(end, end + (isWriting ? 8 : 1)).findIndex(isOn);
    const [before, after] = [phrases[start - 1], onAt < end ? undefined : phrases[onAt + 1]];
    const isShown = phrases
      .slice(start, at)
      .some((word) => wordIn(word)?.relation === 'with' || word.is === 'verb');

    if (
      asks(before) &&
      (isArt ? isShown || isWriting || before.isProp : isOnIt && SURFACES.includes(thingOf(before)))
    ) {
      before.gear ??= isWriting ? phrase : pictured(phrase);
      // What the pictured thing is doing is not for its bearer to do.
      if (!isWriting && wordIn(phrases[end])?.ending === 'ing') end += isNounPhrase(phrases[end + 1]) ? 2 : 1;
      phrases.splice(start, end + (isOnIt ? 2 : 0) - start);
    } else if (
      asks(after) &&
      (isArt ? isWriting || SURFACES.includes(thingOf(after)) || isMarked : CLOTHS.includes(thingOf(after)))
    ) {
      after.gear ??= isWriting ? phrase : pictured(phrase);
      phrases.splice(start, onAt + 1 - start);
    } else continue;
    at = start - 1;
  }
  return phrases;
}
