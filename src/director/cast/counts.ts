import { describes, type Classed } from '../read/classify.ts';
import { articleOf, type NounPhrase } from '../read/phrases.ts';

/** How many a bare plural is. */
export const SOME = 3;

/** Before a singular noun, such digits count nothing: "1965 car". */
const YEAR = /^(1[89]|20)\d\d$/;

/** "Twenty-five", "two hundred and ten", "three dozen", "1,000". */
function numberIn(terms: readonly Classed[]): number {
  return terms.reduce((total, { base, text, number }) => {
    const value = Number(base === 'dozen' && total ? 12 : (number ?? 0));
    const multiplies = base === 'dozen' || (value >= 100 && !/^\d/.test(text));
    return multiplies && value ? (total || 1) * value : total + value;
  }, 0);
}

/** How many of `noun` the phrase asks for, or undefined when it does not say. */
export function countOf(phrase: NounPhrase, noun: Classed): number | undefined {
  const { terms } = phrase;
  const number = Math.min(numberIn(terms), Number.MAX_SAFE_INTEGER);
  const group = terms.find((term) => term.group);
  const isPlural = noun.ending === 's';
  // "Five sheep" counts, but not "a 5 year old boy" or "60 fps robot".
  const between = terms.slice(terms.findLastIndex((term) => term.number) + 1, terms.indexOf(noun));
  const isTally =
    !YEAR.test(`${number}`) &&
    articleOf(phrase)?.grammar !== 'a' &&
    between.every((term) => describes(term) || !term.grammar);
  if (number && (isPlural || group || isTally || terms.some((term) => term.base === 'hundred')))
    return number;
  // A pair of scissors is one thing.
  if (group) return group.base === 'pair' && !isPlural ? 1 : Number(group.group);
  return !isPlural && articleOf(phrase) ? 1 : undefined;
}
