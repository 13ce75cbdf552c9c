import { isOneOf } from '../one-of.ts';
import type { Classed } from './classify.ts';
import {
  articleOf,
  asks,
  grammarOf,
  isNounPhrase,
  namesIn,
  wordIn,
  type NounPhrase,
  type Phrase,
} from './phrases.ts';

const LAMPLIT_WORLDS = ['city', 'village', 'highway', 'park', 'harbour', 'parking lot'];

const isPlain = (term: Classed): boolean =>
  term.is === 'article' ||
  Boolean(term.color ?? term.size ?? term.finish ?? term.number ?? term.group ?? term.verb);

/** Some things only stand in for a kind of theirs: "a French flag", "the flag of Japan", "birthday cards". */
function readKind(noun: Classed, before: Classed[], owner?: Classed[]): void {
  const kind = before.slice(before.findLastIndex(isPlain) + 1);
  if (kind.length === 0 && !owner) return;
  Object.assign(noun, {
    thing: undefined,
    standIn: noun.thing,
    start: (kind[0] ?? noun).start,
    end: (owner?.at(-1) ?? noun).end,
  });
  // The United Kingdom is no reason to film at a castle.
  for (const term of [...kind, ...(owner ?? [])]) term.place = term.hint = undefined;
}

/** "In the old square" is a place, unless it has a colour or has been met as a shape. */
const isTownSquare = (square: NounPhrase, phrases: readonly Phrase[]): boolean =>
  articleOf(square)?.text === 'the' &&
  !square.terms.some((term) => term.color) &&
  !namesIn(phrases.filter((phrase) => phrase !== square)).has('square');

/** Settles the words whose meaning depends on their neighbours. */
export function readInContext(phrases: readonly Phrase[], world?: string): void {
  const isOutdoors = isOneOf(world, LAMPLIT_WORLDS);
  phrases.forEach((phrase, at) => {
    if (!asks(phrase)) return;
    const noun = phrase.named.at(-1)!;
    const [link, next] = [phrases[at + 1], phrases[at + 2]];
    if (noun.thing === 'flag' || noun.base === 'cards') {
      const owner =
        grammarOf(link) === 'of' && isNounPhrase(next) && next.named.length === 0 ? next.terms : undefined;
      readKind(noun, phrase.terms.slice(0, phrase.terms.indexOf(noun)), owner);
    }
    const isOnFurniture = phrase.named.length > 1 || (wordIn(link)?.relation === 'on' && asks(next));
    if (noun.base === 'lamp' && isOutdoors && !isOnFurniture) noun.thing = 'street lamp';
    const before = wordIn(phrases[at - 1]);
    if (noun.text === 'square' && before?.relation === 'in' && isTownSquare(phrase, phrases)) {
      Object.assign(noun, { thing: undefined, place: 'village' });
      phrase.named = [];
    }
    // Whoever flips a pancake turns no somersault.
    if (before?.verb === 'flip') before.verb = 'throw';
    if (noun.thing === 'fire' && before?.verb === 'roar')
      Object.assign(noun, { thing: 'fire breath', ending: undefined });
    if (noun.thing === 'broom' && (before?.relation === 'on' || isOneOf(before?.verb, ['ride', 'fly'])))
      noun.thing = 'broomstick';
  });
}

/** After another noun, "playing cards" is a verb and its object. */
export const withPlayers = (phrases: readonly Phrase[]): Phrase[] =>
  phrases.flatMap((phrase): Phrase[] => {
    if (!asks(phrase)) return [phrase];
    const [player, cards] = [phrase.terms.at(-2), phrase.terms.at(-1)!];
    if (cards.text !== 'playing cards' || player?.is !== 'noun') return [phrase];
    const [terms, named] = [phrase.terms.slice(0, -1), phrase.named.slice(0, -1)];
    const { start, end } = cards;
    const plays: Classed = {
      is: 'verb',
      verb: 'play',
      known: true,
      base: 'play',
      text: 'playing',
      ending: 'ing',
      start,
      end,
    };
    return [{ ...phrase, terms, named }, plays, { is: 'phrase', terms: [cards], named: [cards] }];
  });

/** "Squares in blue, yellow and red" reads as "blue, yellow and red squares". */
export function withColours(phrases: readonly Phrase[]): Phrase[] {
  const kept: Phrase[] = [];
  for (const phrase of phrases) {
    const owner = kept.at(-2);
    const areColours =
      isNounPhrase(phrase) &&
      phrase.named.length === 0 &&
      phrase.terms.every((term) => term.color ?? term.is === 'joint');
    if (areColours && asks(owner) && wordIn(kept.at(-1))?.text === 'in') {
      owner.colours = phrase.terms;
      kept.pop();
    } else kept.push(phrase);
  }
  return kept;
}
