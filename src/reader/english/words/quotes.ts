import { listOf } from '../../../library/vocabulary/lists.ts';
import { blank, type Span } from '../../span.ts';
import { scan, type Word } from './scan.ts';

const anyOf = (words: string): string => `(?:${listOf(words).join('|')})`;

const SAYS = anyOf(
  'says? said saying shouts? shouted shouting yells? yelled yelling whispers whispering exclaims',
);

/** Words that make a quotation beside them something said, written or named, and not a word in scare quotes. */
const CUE = new RegExp(
  `\\b${anyOf(
    'say said shout yell whisper exclaim ask answer repl cr[iy] call tell told think thought s[iau]ng scream ' +
      'roar growl mutter boast laugh announc read word text writ wrote print paint spell letter number sign ' +
      'messag titl caption subtitl narrat label nam banner slogan headline on_it',
  )}(?:e?[sd]?|ing|ied|ies|y|ten|or|led)\\b`,
  'i',
);

const QUOTATION =
  /["“„«]([^"“”„«»]{1,600})["”“»]|(?<![\p{L}\p{N}])['‘]((?:[^'‘’\n]|(?<=\p{L})['’](?=\p{L})){1,300})['’](?![\p{L}\p{N}])/gu;

const NOT_A_SAYING =
  anyOf('that is are of nothing something to in into at through loudly he she they it \\w+ly') + '\\b';
const SAYING_ENDS = `(?=\\s+${anyOf('written made on in at to while and_then then and_\\w+(?:s|ing)')}\\b|\\s*(?:[.,;\\n]|$))`;

/** What is said or written with no quotation marks round it: "a flag that says free pizza". */
const UNQUOTED = new RegExp(
  `(?<=\\b(?:${SAYS}|(?:sign|banner)\\s(?:that\\s)?read(?:s|ing)|(?<!(?:,|then|and)\\s)the\\swords?):?\\s{1,4})(?!${NOT_A_SAYING})[\\p{L}\\p{N}][^.,;\\n"“]{0,80}?(?:${SAYING_ENDS}|(?<=[!?])(?=\\s))`,
  'giu',
);

/** Capitals among lower case are what is written: "writing BONEZ on a chalkboard". */
const CAPITALS =
  /(?<=\b(?:writ(?:es?|ing)|wrote|spell(?:s|ing)?|read(?:s|ing)|paint(?:s|ing)|typ(?:es|ing))\s)[A-Z]{2,}(?:\s[A-Z]{2,}\b)*(?!\p{L})/gu;

/** How many characters either side of a quotation are searched for a cue. */
const NEAR = 32;

function isSpoken(text: string, { start, end }: Span, inner: string): boolean {
  const squeezed = (from: number, to: number): string =>
    text.slice(Math.max(0, from), to).replace(/\s+/g, ' ');
  const before = squeezed(start - 3 * NEAR, start).slice(-NEAR);
  const after = squeezed(end, end + 3 * NEAR).slice(0, NEAR);
  // A whole prompt in quotation marks was only pasted so.
  if (!/\p{L}/u.test(before + after)) return false;
  const isSentence = /[.!?,…]\s*$/.test(inner) || /(:|\bwith)\s*$/i.test(before);
  return isSentence || CUE.test(before.split(/[.!?]/).at(-1)!) || CUE.test(after.split(/[.!?]/)[0]!);
}

/** The words of a passage, with each thing that is said or written as one. `quiet` is the prompt without its noise. */
export function wordsIn(passage: Span, prompt: string, quiet: string): Word[] {
  const offset = passage.start;
  const text = quiet.slice(offset, passage.end);
  const quotes: Word[] = [];
  const lift = (found: string, at: number, margin: number): string => {
    const [start, end] = [offset + at, offset + at + found.length];
    // An entity for a quotation mark is longer than the mark, and was padded.
    const lead = margin && /^&#?\w+;/.exec(prompt.slice(start, end))?.[0].length;
    const quote = prompt.slice(start + (lead || margin), end - margin).trim();
    quotes.push({ text: '"', start, end, quote });
    return blank(found);
  };
  const unquoted = text
    .replace(QUOTATION, (found, double?: string, single?: string, at: number = 0) =>
      isSpoken(text, { start: at, end: at + found.length }, (double ?? single)!) ? lift(found, at, 1) : found,
    )
    .replace(CAPITALS, (found, at: number) => lift(found, at, 0))
    .replace(UNQUOTED, (found, at: number) =>
      // In '"Hello," said the fox' the words have been said already.
      quotes.some(({ end }) => end <= offset + at && end > offset + at - 16) ? found : lift(found, at, 0),
    );
  return [...scan(unquoted, offset), ...quotes].sort((a, b) => a.start - b.start);
}
