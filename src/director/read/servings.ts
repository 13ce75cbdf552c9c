import { listOf } from '../../library/vocabulary/lists.ts';
import { isOneOf } from '../one-of.ts';
import { articleOf, asks, grammarOf, headOf, isNounPhrase, type Phrase } from './phrases.ts';

/** Before "of" and a thing, these only say how much of it there is. */
const AMOUNTS = listOf('ball bed block cloud column cone mountain pyramid sea tower wall');

/** "A cup of tea" and "a ball of yarn" are one thing each: the drink in its own cup, and the yarn. */
export function withServings(phrases: readonly Phrase[]): Phrase[] {
  const served: Phrase[] = [];
  for (const phrase of phrases) {
    const holder = grammarOf(served.at(-1)) === 'of' ? served.at(-2) : undefined;
    const [vessel, content] = [headOf(holder), headOf(phrase)];
    const isStuff =
      isNounPhrase(phrase) &&
      !articleOf(phrase) &&
      (asks(phrase) || isOneOf(content?.kind, ['detail', 'drink']));
    if (isStuff && isOneOf(vessel?.text, AMOUNTS)) {
      served.splice(-2, 2, phrase);
    } else if (content?.kind === 'drink' && vessel && asks(holder)) {
      const { base } = vessel;
      const isGlass = base.startsWith('glass');
      // A bottle of milk stays a bottle, and a cup of milk a cup.
      if (
        isGlass ||
        (base === 'cup' && content.thing !== 'milk') ||
        (base === 'bowl' && content.base === 'soup')
      )
        vessel.thing = content.thing ?? (isGlass ? 'drinking glass' : vessel.thing);
      if (base === 'glasses') vessel.ending = 's';
      served.pop();
    } else served.push(phrase);
  }
  return served;
}
