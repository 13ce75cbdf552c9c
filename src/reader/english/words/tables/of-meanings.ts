import type { Row } from '../../../rules.ts';

export type OfMeaning =
  | 'inner' // the first noun only counts or frames the second
  | 'outer' // the second adds nothing to stage
  | 'served' // a drink in its own cup
  | 'material'
  | 'likeness' // the second, made as the first is
  | 'kind' // the first, of a kind that the library lacks
  | 'owner' // the second has the first
  | 'contents'
  | 'both';

/** What "A of B" asks for. Slots: A and B. */
export const OF_MEANINGS: readonly Row<OfMeaning>[] = [
  ['drink|contents+the hollow', 'inner', 'is shown by what it is in'],
  ['"glass"|"glasses"|"cup"|"mug" drink+!"milk"', 'served', 'a drink comes in its own cup'],
  ['"glass"|"glasses" drink', 'served', 'a drink comes in its own cup'],
  ['"bowl" dish', 'served', 'a dish comes in its own bowl'],
  ['"stream"|"wave"|"jet" drink', 'inner', 'only says how it flows'],
  ['wearable|"cap" living+!bare|pronoun', 'owner', 'says whose it is'],
  ['thing drink', 'outer', 'a drink is out of sight in its bottle'],
  [
    '"ball"|"bed"|"block"|"cloud"|"column"|"cone"|"mountain"|"pyramid"|"sea"|"tower"|"wall"|"bar" bare+thing|detail',
    'inner',
    'only says how much there is',
  ],
  ['"palm"+the living|pronoun', 'inner', 'is of a hand'],
  ['"layer"|"mouthful"|"sprinkling"|"coat"+a bare', 'inner', 'only says how much there is'],
  [
    '"stick"|"cube"|"roll"|"head"|"ear"|"slab"|"string" bare+food|"dynamite"|"chalk"|"ice"',
    'inner',
    'only says what form it has',
  ],
  ['"bouquet" plant', 'outer', 'flowers come in their bouquet'],
  ['"statue"|"sculpture"|"bust"|"figurine"|"model" thing', 'likeness', 'a statue is its subject, in stone'],
  ['"statue"|"sculpture"|"bust"|"figurine"', 'outer', 'a statue of what the library lacks'],
  ['medium|amount|writing', 'inner', 'only frames what follows'],
  ['building|"wall"|"tower" bare+!living+!place', 'material', 'what it is built of'],
  ['"flag"|"map" !thing', 'kind', 'the library has it blank'],
  ['body|detail|fitting|!thing+!place thing|pronoun', 'inner', 'a part stands for the whole'],
  ['thing+!living+!hollow+!building thing+!bare+!living', 'inner', 'a part stands for the whole'],
  ['thing+!living+!hollow living+!bare|pronoun', 'owner', 'says whose it is'],
  ['hollow|vehicle|"plate"|"bag"|"tray"|"jar" thing', 'contents', 'says what is in it'],
  ['place thing', 'inner', 'says who is in the place'],
  ['thing thing', 'both', 'names two things'],
  ['!thing+!place+!missing', 'inner', 'only leads on to what matters'],
  ['*', 'outer', 'adds nothing that can be staged'],
];
