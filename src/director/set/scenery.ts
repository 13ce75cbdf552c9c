import { THING_FILES } from '../../library/generated/files.ts';
import type { World } from '../../library/world.ts';
import { isOneOf } from '../one-of.ts';
import type { Classed } from '../read/classify.ts';
import { articleOf, headOf, isNounPhrase, wordIn, type Phrase } from '../read/phrases.ts';
import { asksForThing, locates } from './world.ts';

const isModelled = (term: Classed): boolean => Object.hasOwn(THING_FILES, term.thing ?? '');

/** Whether a word that names both a thing and a place means the place here. */
function meansPlace(term: Classed, phrases: readonly Phrase[], at: number, isIndoors: boolean): boolean {
  // A dragon on a castle needs its castle, but one in a castle, or on the moon, is in that world.
  const isPerch = wordIn(phrases[at - 1])?.relation === 'on' && isModelled(term) && !term.hint;
  return locates(phrases, at)
    ? !isPerch
    : (isIndoors && Boolean(wordIn(phrases[at - 1])?.relation)) || !isModelled(term);
}

/** Takes off the cast list what the world shows already, and what only describes somebody. */
export function withoutScenery(phrases: readonly Phrase[], world?: World): Phrase[] {
  const subjects = phrases
    .filter((phrase) => asksForThing(phrase) || headOf(phrase)?.kind === 'missing')
    .slice(0, 2);
  const grows = (term: Classed): boolean =>
    term.ending === 's' && Boolean(world?.scenery.some((piece) => piece.name.endsWith(term.base)));
  return phrases.map((phrase, at) => {
    if (!isNounPhrase(phrase) || phrase.named.length === 0) return phrase;
    const before = wordIn(phrases[at - 1]);
    // "Five stars" and "orbiting the sun" are asked for; "under the stars" is the sky.
    const isPointed = at === 0 || before?.is === 'verb' || phrase.terms.some((term) => term.number);
    const isWanted = isPointed && phrase.named.some(isModelled);
    const isIncidental = !isWanted && subjects.some((subject) => subject !== phrase);
    // "With a cat's face".
    if (isIncidental && before?.relation === 'with' && headOf(phrase)?.kind === 'detail')
      return { ...phrase, named: [] };
    const isScenery = (term: Classed): boolean =>
      (Boolean(term.place) && meansPlace(term, phrases, at, world?.setting === 'indoor')) ||
      (isIncidental && term.kind === 'detail' && articleOf(phrase)?.grammar !== 'a') ||
      // "A tiger, marble statue" or "a tiger, box art" says how the tiger is shown.
      (isIncidental &&
        Boolean(term.finish ?? headOf(phrase)?.kind === 'medium') &&
        !articleOf(phrase) &&
        isOneOf(before?.grammar, ['comma', 'stop']));
    // Without their trees, "cherry trees" are not cherries.
    const isAllScenery = isIncidental && grows(phrase.named.at(-1)!);
    return { ...phrase, named: phrase.named.filter((term) => !isAllScenery && !isScenery(term)) };
  });
}
