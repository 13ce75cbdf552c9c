import { THING_FILES } from '../../library/generated/files.ts';
import type { World } from '../../library/world.ts';
import type { Classed } from '../read/classify.ts';
import { headOf, isNounPhrase, wordIn, type Phrase } from '../read/phrases.ts';
import { asksForThing, locates } from './world.ts';

const isModelled = (term: Classed): boolean => Object.hasOwn(THING_FILES, term.thing ?? '');

/** Whether a word that names both a thing and a place means the place here. */
function meansPlace(term: Classed, phrases: readonly Phrase[], at: number, isIndoors: boolean): boolean {
  // A dragon on a castle needs its castle, but one in a castle, or on the moon, is in that world.
  const isPerch = wordIn(phrases[at - 1])?.relation === 'on' && isModelled(term) && !term.hint;
  return locates(phrases, at) ? !isPerch : isIndoors || !isModelled(term);
}

/** Takes off the cast list what the world shows already: the place itself, its trees, its stars. */
export function withoutScenery(phrases: readonly Phrase[], world?: World): Phrase[] {
  const subjects = phrases.filter(asksForThing);
  return phrases.map((phrase, at) => {
    if (!isNounPhrase(phrase)) return phrase;
    const isIncidental =
      subjects.some((subject) => subject !== phrase) &&
      phrases[at - 1]?.is !== 'verb' &&
      !phrase.terms.some((term) => term.number);
    const grows = (term: Classed): boolean =>
      term.ending === 's' && !!world?.scenery.some((piece) => piece.name.endsWith(term.base));
    const isScenery = (term: Classed): boolean =>
      (Boolean(term.place) && meansPlace(term, phrases, at, world?.setting === 'indoor')) ||
      (isIncidental && (term.kind === 'detail' || grows(term)));
    // "With blonde hair" describes somebody.
    const isFeature = wordIn(phrases[at - 1])?.relation === 'with' && headOf(phrase)?.kind === 'detail';
    if (isFeature && isIncidental) return { ...phrase, named: [] };
    return { ...phrase, named: phrase.named.filter((term) => !isScenery(term)) };
  });
}
