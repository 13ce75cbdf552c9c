// The dictionary's pages as the reader takes them, with their entries read.
import { itemsIn } from '../../../../library/front-coding.ts';
import type { Files } from '../../../../library/load.ts';
import type { Vocabulary } from '../../../../library/vocabulary/senses.ts';
import type { Filed } from '../rulebook.ts';
import {
  DICTIONARY as PAGES,
  FRONT_PAGE as FRONT,
  GUIDE,
  SENSE_NAMES,
  type Printed,
} from './dictionary.pages.ts';
import { readEntries } from './entries.ts';

export interface DictionaryPage {
  words: Vocabulary;
  /** English words that mean nothing to the reader, and so are no slips of the finger. */
  others: string;
  /** Those of `tables/` that its words can set off. */
  rules: Filed[];
}

const opened = ([entries, ...rules]: Printed): DictionaryPage => ({
  ...readEntries(entries, SENSE_NAMES),
  rules,
});

export const GUIDE_WORDS = itemsIn(GUIDE).join(' ');

export const FRONT_PAGE = opened(FRONT);

export const DICTIONARY: Files<DictionaryPage> = Object.fromEntries(
  Object.entries(PAGES).map(([name, load]) => [
    name,
    async () => ({ default: opened((await load()).default) }),
  ]),
);
