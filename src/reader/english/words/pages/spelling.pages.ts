import { LONG_TAIL } from '../../../../library/generated/long-tail.ts';
import { listed } from '../../../../library/vocabulary/lists.ts';
import { WRITTEN } from '../../../../library/vocabulary/written.ts';
import { guessesOf } from '../guesses.ts';
import { soundOf } from '../speller.ts';
import { bind } from './bind.ts';

const { words, rare, things } = guessesOf(WRITTEN, LONG_TAIL);

/** By first letter, which a slip is taken never to change. */
export const SPELLINGS = bind(
  words,
  (word) => word[0]!,
  (its) => ({ words: listed(its), rare: listed(its.filter((word) => rare.has(word))) }),
);

/** By first sound. */
export const SOUNDS = bind(things, (thing) => soundOf(thing)[0]!, listed);
