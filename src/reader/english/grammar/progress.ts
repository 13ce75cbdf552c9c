import { NO_FACTS, type Facts } from '../../rules.ts';
import type { VerbForm } from '../words/lexicon.ts';
import type { WordClass } from './classes.ts';

/** What a sentence can have shown so far. `class-rules.ts` says what each means. */
const SIGNS = [
  'start',
  'opened',
  'one',
  'many',
  'governed',
  'acted',
  'waiting',
  'paired',
  'plurals',
  'colours',
  'witnessed',
  'told-s',
  'told-ed',
  'told-ing',
  'told-base',
] as const;

type Sign = (typeof SIGNS)[number];

const BITS = new Map<string, number>(SIGNS.map((sign, at) => [sign, 1 << at]));
const BIT = Object.fromEntries(BITS) as Record<Sign, number>;

const OF_A_PHRASE = BIT.opened | BIT.one | BIT.many | BIT.governed;
const OF_A_LIST = BIT.plurals | BIT.colours;
const OF_A_CLAUSE = BIT.acted | BIT.witnessed | BIT.paired;

const CLASSES: WordClass[] = [];
const numberOf = (is: WordClass): number => CLASSES.indexOf(is) + 1 || CLASSES.push(is);

/** The last word that was not an adverb, with its class and the signs so far. */
export class Progress {
  constructor(
    readonly is: WordClass,
    readonly word: Facts,
    readonly signs: number,
    /** Readings with the same key fare alike from here on. */
    readonly key = (signs << 5) + numberOf(is),
  ) {}
}

/** A test of one fact about a sentence so far. A sign is known for one here, and not each time that it is asked for. */
export function testOf(fact: string, wanted: boolean): (progress: Progress) => boolean {
  const bit = BITS.get(fact);
  return bit
    ? ({ signs }) => ((signs & bit) !== 0) === wanted
    : ({ is, word }) => (is === fact || word.has(fact)) === wanted;
}

export const START = new Progress('joint', NO_FACTS, BIT.start);

const SUBORDINATE = ['"as"', '"before"', '"after"', '"until"'];

function signsAfterJoint(before: Progress, word: Facts): number {
  const { signs } = before;
  const lists = word.has('and') || word.has('comma');
  // "A big, red and shiny ball" is one phrase.
  if (lists && before.is === 'adjective' && before.signs & BIT.opened) return signs;
  const kept = signs & ~(OF_A_PHRASE | OF_A_CLAUSE | BIT.waiting | (lists ? 0 : OF_A_LIST));
  const isPair = word.has('and') && before.is === 'noun' && !(before.signs & BIT.acted);
  const isWaiting = SUBORDINATE.some((joint) => word.has(joint));
  return kept | (isPair ? BIT.paired : 0) | (isWaiting ? BIT.waiting : 0);
}

function signsAfter(before: Progress, is: WordClass, word: Facts, form: VerbForm): number {
  const signs = before.signs & ~BIT.start & ~OF_A_LIST;
  const one = word.has('single') ? BIT.one : 0;
  switch (is) {
    case 'joint':
      return signsAfterJoint(before, word) & ~BIT.start;
    case 'determiner':
    case 'possessive':
      return (signs & ~OF_A_PHRASE) | BIT.opened | one;
    case 'number':
      return (signs & ~BIT.one) | (one || BIT.many);
    case 'adjective':
      return signs | (word.has('colour') ? BIT.colours : 0);
    case 'noun':
      return (signs & ~(BIT.opened | BIT.governed)) | (word.has('plural') && !one ? BIT.plurals : 0);
    case 'link':
      return (signs & ~OF_A_PHRASE) | (word.has('sided') ? 0 : BIT.governed);
    case 'auxiliary':
      return (signs & ~OF_A_PHRASE & ~BIT.waiting) | BIT.acted;
    case 'verb': {
      // A participle with no "is" before it leaves the clause free to have a main verb yet.
      const acted = form === 'ing' ? 0 : BIT.acted;
      const told = before.is === 'to' ? 0 : BIT[`told-${form}`];
      const witnessed = word.has('witnesses') ? BIT.witnessed : 0;
      return (signs & ~OF_A_PHRASE & ~(BIT.waiting | BIT.witnessed)) | acted | told | witnessed;
    }
    default:
      return signs & ~OF_A_PHRASE;
  }
}

/** Where a sentence has got to after one more word. */
export function advance(before: Progress, is: WordClass, word: Facts, form: VerbForm): Progress {
  if (is === 'adverb' || is === 'camera') {
    const signs = is === 'camera' ? before.signs & ~OF_A_PHRASE : before.signs;
    const last = is === 'camera' && before.signs & BIT.opened ? 'adjective' : before.is;
    return new Progress(last, before.word, signs, -((signs << 5) + numberOf(last)));
  }
  if (is === 'joint' && word.has('stop')) return START;
  if (is === 'quote') return new Progress(is, word, before.signs & ~OF_A_PHRASE & ~OF_A_CLAUSE);
  return new Progress(is, word, signsAfter(before, is, word, form));
}
