import { RANKED_WORLDS } from '../../library/generated/core-extras.ts';
import type { Classed } from '../read/classify.ts';
import { articleOf, headOf, isNounPhrase, termsIn, wordIn, type Phrase } from '../read/phrases.ts';
import { isOneOf } from '../one-of.ts';

const UNORDERED = RANKED_WORLDS.length;
const orderOf = (world = ''): number => [...RANKED_WORLDS, world].indexOf(world);

/** The first in the spec's order or, among other worlds, in the sentence's. */
const foremost = (worlds: string[]): string | undefined => worlds.sort((a, b) => orderOf(a) - orderOf(b))[0];

/** Whether the phrase at `at` says where the action is: "on a beach", but not "a beach in the background". */
export function locates(phrases: readonly Phrase[], at: number): boolean {
  const word = wordIn(phrases[at - 1]);
  const afterNext = phrases[at + 2];
  if (isNounPhrase(afterNext) && headOf(afterNext)?.kind === 'backdrop') return false;
  const looksAt =
    word?.text === 'at' && isOneOf(wordIn(phrases[at - 2])?.verb, ['watch', 'roar', 'wave', 'throw']);
  if (word?.text === 'past') return !headOf(phrases[at])?.hint;
  return isOneOf(word?.relation, ['in', 'on', 'along']) || (word?.text === 'at' && !looksAt);
}

export const asksForThing = (phrase?: Phrase): boolean =>
  isNounPhrase(phrase) && phrase.named.some((term) => (!term.place || term.hint) && term.kind !== 'detail');

/** The world that the words name. */
export function placeOf(phrases: readonly Phrase[]): string | undefined {
  const hasCast = phrases.some(asksForThing);
  const located: Classed[] = [];
  const mentioned: Classed[] = [];
  const vague: Classed[] = [];
  const own: Classed[] = [];
  phrases.forEach((phrase, at) => {
    const places = termsIn(phrase).filter((term) => term.place && (term.is !== 'verb' || term.weather));
    const isLocation = locates(phrases, at);
    // The last place word of a phrase is the one that the others describe.
    for (const term of places.reverse()) {
      if (term.kind === 'vague') {
        // "Clouds in the sky" does not lift the house under them.
        const before = phrases[at - 2];
        const isSet = at === 0 && term.base === 'room';
        if (!hasCast || isSet || (isLocation && (asksForThing(before) || before?.is === 'verb')))
          vague.push(term);
      } else if (isLocation && (term === places[0] || term.base === 'underwater')) located.push(term);
      // "A white home" is a house to look at, not a room to be in.
      else if (term.thing && term.thing !== term.base && isNounPhrase(phrase) && articleOf(phrase)) continue;
      // A castle in the sky, or by a lake, is filmed there.
      else if (term.thing && at === 0) own.push(term);
      // "Moon" only hints at space, unless the action is on it.
      else if (orderOf(term.hint) >= orderOf(term.place)) mentioned.push(term);
    }
  });
  const setting = located[0]?.place;
  if (located.some((term) => term.place === 'underwater')) return 'underwater';
  if (setting && orderOf(setting) === UNORDERED) return setting;
  const named = foremost([...located, ...mentioned].map((term) => term.place!));
  return named ?? vague[0]?.place ?? own.find((term) => !term.hint)?.place;
}

/** Whether the action is next to the world's water, and not in it: "a cow by a lake", "a lakeside picnic". */
export const isBeside = (phrases: readonly Phrase[], world: string): boolean =>
  world !== 'swimming pool' &&
  phrases.some((phrase, at) =>
    termsIn(phrase).some(
      ({ place, text }) =>
        place === world &&
        (isOneOf(wordIn(phrases[at - 1])?.relation, ['beside', 'by', 'from', 'toward']) ||
          /(side|bank)$/.test(text)),
    ),
  );

/** The world that the words only suggest. */
export function hintOf(phrases: readonly Phrase[]): string | undefined {
  const hints = phrases.flatMap((phrase, at) => {
    const isDrunk = wordIn(phrases[at - 1])?.verb === 'drink';
    const isOverhead = wordIn(phrases[at - 1])?.relation === 'below';
    // A robot that waves, or drinks water, is not at sea; nor is a tent under the stars in space.
    return termsIn(phrase).filter((term) =>
      term.is === 'verb'
        ? term.verb && term.verb !== 'wave' && !term.kind
        : !(isDrunk && term.kind === 'drink') && !(isOverhead && term.hint === 'space'),
    );
  });
  return foremost(hints.flatMap((term) => term.hint ?? []));
}
