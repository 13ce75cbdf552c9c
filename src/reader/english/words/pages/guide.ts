// Which page a word is on.
import { listOf } from '../../../../library/vocabulary/lists.ts';

const COMMONEST = new Set(
  listOf(
    'a an the and then in into on onto of to at by for from with is are be it its he his she her they their',
  ),
);

export const firstWordOf = (phrase: string): string =>
  phrase.includes(' ') ? phrase.slice(0, phrase.indexOf(' ')) : phrase;

export const isOnFrontPage = (phrase: string): boolean =>
  !/^[a-z]/.test(phrase) || COMMONEST.has(firstWordOf(phrase));

/** As in a printed dictionary, it is the last page whose guide word does not come after the phrase. */
export function pageAmong(guideWords: readonly string[], phrase: string): string {
  let [first, last] = [0, guideWords.length - 1];
  while (first < last) {
    const middle = (first + last + 1) >> 1;
    if (guideWords[middle]! <= phrase) first = middle;
    else last = middle - 1;
  }
  return `${first}`;
}

const EMOJI_PAGES = 32;

export const emojiPageOf = (emoji: string): string => `${emoji.codePointAt(0)! % EMOJI_PAGES}`;
