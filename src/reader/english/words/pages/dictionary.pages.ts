import { frontCoded } from '../../../../library/front-coding.ts';
import { OTHER_ENGLISH } from '../../../../library/generated/english.ts';
import { LONG_TAIL } from '../../../../library/generated/long-tail.ts';
import { listOf } from '../../../../library/vocabulary/lists.ts';
import type { Senses } from '../../../../library/vocabulary/senses.ts';
import { WRITTEN } from '../../../../library/vocabulary/written.ts';
import { Lexicon } from '../lexicon.ts';
import type { Filed } from '../rulebook.ts';
import { TABLES } from '../tables/index.ts';
import { bind } from './bind.ts';
import { writeEntries } from './entries.ts';
import { file } from './filing.ts';
import { firstWordOf, isOnFrontPage, pageAmong } from './guide.ts';

export type Printed = [entries: string, ...rules: Filed[]];

type Line = [phrase: string, senses?: Senses, rule?: Filed];

/** Smaller pages would cost a sentence more in guide words than they saved. */
const LINES_ON_A_PAGE = 80;
/** Words that start alike stay together, so that a word's forms are mostly on one page. */
const GUIDE_LETTERS = 4;

const { phrases, phrasals } = new Lexicon([...WRITTEN, LONG_TAIL]);
const lines: Line[] = [
  ...phrases,
  ...[...phrasals].map(([phrase, verb]): Line => [phrase, { verb }]),
  ...listOf(OTHER_ENGLISH).map((word): Line => [word]),
];
const rules = file(TABLES).map(([word, rule]): Line => [word, undefined, rule]);
const inside = lines.filter(([phrase]) => !isOnFrontPage(phrase));
const starts = inside.map(([phrase]) => firstWordOf(phrase).slice(0, GUIDE_LETTERS)).sort();
const guideWords = [...new Set(['', ...starts.filter((_, at) => at > 0 && at % LINES_ON_A_PAGE === 0)])];

/** The word that each page but the first starts at. */
export const GUIDE = frontCoded(guideWords);

export const SENSE_NAMES = [...new Set(lines.flatMap(([, senses = {}]) => Object.keys(senses)))];

const pageOf = (its: Line[]): Printed => [
  writeEntries(
    its.flatMap(([phrase, senses = {}, rule]) => (rule ? [] : [[phrase, senses]])),
    SENSE_NAMES,
  ),
  ...its.flatMap(([, , rule]) => (rule ? [rule] : [])),
];

/** What nearly every sentence needs, which comes with the reader. */
export const FRONT_PAGE = pageOf([...lines, ...rules].filter(([phrase]) => isOnFrontPage(phrase)));

/** The rest, in alphabetical order, by page number. */
export const DICTIONARY = bind(
  [...inside.sort(([a], [b]) => (a < b ? -1 : 1)), ...rules.filter(([word]) => !isOnFrontPage(word))],
  ([phrase]) => pageAmong(guideWords, phrase),
  pageOf,
);
