const SMALL = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen ' +
  'sixteen seventeen eighteen nineteen'
).split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
  ' ',
);
const ROMAN = 'i ii iii iv v vi vii viii ix x'.split(' ');
const NUMBER_WORDS = new Set([...SMALL, ...TENS, ...ORDINALS]);

/** How a title or a guess is compared. */
export interface Spelling {
  /** Lower case, with numbers as words and without spaces, punctuation, accents or a leading article. */
  letters: string;
  /** Its number words alone, which tell a sequel from its original. */
  numbers: string;
}

function numberInWords(word: string): string[] {
  const [, digits, ordinal] = /^(\d+)(st|nd|rd|th)?$/.exec(word) ?? [];
  if (!digits) return [word];
  const value = Number(digits);
  if (ordinal) return [ORDINALS[value - 1] ?? word];
  if (value < 20) return [SMALL[value]!];
  if (value >= 100) return [word];
  return [TENS[Math.floor(value / 10) - 2]!, ...(value % 10 ? [SMALL[value % 10]!] : [])];
}

const isNumber = (word = ''): boolean => NUMBER_WORDS.has(word) || /^\d/.test(word);

export function spellingOf(text: string): Spelling {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['‘’`ʼ]/gu, '')
    .replaceAll('&', ' and ')
    .replace(/^[^\p{L}\d]*(the|an?)[\s_-]+(?=\S)|,\s*(the|an?)\s*$/gu, '');
  const words = (plain.match(/\d+(?:(?:st|nd|rd|th)\b)?|\p{L}+/gu) ?? [])
    .map((word, at, all) =>
      at > 0 && at === all.length - 1 && ROMAN.includes(word) ? String(ROMAN.indexOf(word) + 1) : word,
    )
    .flatMap(numberInWords)
    .filter((word, at, all) => !(/^(part|chapter)$/.test(word) && isNumber(all[at + 1])));
  // People call an original "Toy Story 1".
  if (words.length > 1 && words.at(-1) === 'one' && !isNumber(words.at(-2))) words.pop();
  return { letters: words.join(''), numbers: words.filter(isNumber).join(' ') };
}

/** Folds together the usual ways of writing one Indian sound in Latin letters. */
export const soundOf = (letters: string): string =>
  letters
    .replaceAll('ee', 'i')
    .replaceAll('oo', 'u')
    .replaceAll('ph', 'f')
    .replaceAll('zh', 'l')
    .replace(/([bcdgjkst])h+/g, '$1')
    .replaceAll('w', 'v')
    .replaceAll('z', 'j')
    .replaceAll('q', 'k')
    .replaceAll('y', 'i')
    .replace(/(.)\1+/g, '$1')
    .replace(/a[ie]|ei/g, 'e');

/** The fewest insertions, deletions, replacements and swaps of neighbours between two strings. */
export function typosBetween(one: string, other: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let row = 1; row <= one.length; row++) {
    const current = [row];
    for (let column = 1; column <= other.length; column++) {
      const swapped = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      current[column] = Math.min(
        previous[column]! + 1,
        current[column - 1]! + 1,
        previous[column - 1]! + (one[row - 1] === other[column - 1] ? 0 : 1),
        swapped ? twoBack[column - 2]! + 1 : Infinity,
      );
    }
    [twoBack, previous] = [previous, current];
  }
  return previous[other.length]!;
}
