import { THING_WORDS } from '../../library/generated/catalog.ts';
import type { World } from '../../library/world.ts';
import type { Classed } from '../read/classify.ts';
import { headOf, isNounPhrase, wordIn, type Phrase } from '../read/phrases.ts';
import { asksForThing, locates } from './world.ts';

const isModelled = (term: Classed): boolean => Object.hasOwn(THING_WORDS, term.thing ?? '');

/** Whether a word that names both a thing and a place means the place here. */
function meansPlace(term: Classed, phrases: readonly Phrase[], at: number, world?: string): boolean {
  if (!term.place) return false;
  // A cat on a bridge needs its bridge, but one in a castle is in the castle's world.
  const isPerch = wordIn(phrases[at - 1])?.relation === 'on' && isModelled(term) && term.base !== world;
  return locates(phrases, at) ? !isPerch : term.place === world && !isModelled(term);
}

/** Takes off the cast list what the world shows already: the place itself, its trees, its stars. */
export function withoutScenery(phrases: readonly Phrase[], name?: string, world?: World): Phrase[] {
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
      meansPlace(term, phrases, at, name) || (isIncidental && (term.kind === 'detail' || grows(term)));
    // "With blonde hair" describes somebody.
    const isFeature = wordIn(phrases[at - 1])?.relation === 'with' && headOf(phrase)?.kind === 'detail';
    if (isFeature && isIncidental) return { ...phrase, named: [] };
    return { ...phrase, named: phrase.named.filter((term) => !isScenery(term)) };
  });
}
