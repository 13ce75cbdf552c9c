import { isOneOf } from '../one-of.ts';
import { asks, grammarOf, headOf, type Phrase } from './phrases.ts';

/** "A cup of tea" is one thing: the drink in its own cup or glass, or else the bottle that it is in. */
export function withServings(phrases: readonly Phrase[]): Phrase[] {
  const served: Phrase[] = [];
  for (const phrase of phrases) {
    const vessel = served.at(grammarOf(served.at(-1)) === 'of' ? -2 : served.length);
    const drink = headOf(phrase);
    if (drink?.kind !== 'drink' || !asks(vessel)) {
      served.push(phrase);
      continue;
    }
    const cup = vessel.named.at(-1)!;
    const hasOwnCup =
      isOneOf(cup.base, ['cup', 'glass', 'glasses']) && (cup.base !== 'cup' || drink.thing !== 'milk');
    if (hasOwnCup || (cup.base === 'bowl' && drink.base === 'soup'))
      Object.assign(cup, {
        thing: drink.thing ?? drink.standIn ?? 'cup',
        ending: cup.base === 'glasses' ? 's' : cup.ending,
      });
    served.pop();
  }
  return served;
}
