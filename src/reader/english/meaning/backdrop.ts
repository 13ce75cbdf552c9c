import COLOR_NAMES from 'color-name';
import { hexOf } from '../../../library/rgb.ts';
import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Span } from '../../span.ts';
import type { Story } from './story.ts';

const NAMES = new Map(Object.entries(COLOR_NAMES));
/** "Light goldenrod yellow". */
const MOST_WORDS = 3;

/** The colour that some words next to each other are in CSS. */
function colorIn(words: readonly RegExpExecArray[]): Hex | undefined {
  const text = words.map(([word]) => word.toLowerCase()).join('');
  if (/^#([\da-f]{3}){1,2}$/.test(text)) return text as Hex;
  const channels = NAMES.get(text);
  return channels && hexOf(channels);
}

/** A colour that CSS knows, before "background" or after it. The longest name wins, so "cornflower blue" is no plain blue. */
export function namedColorBy(noun: Span, { prompt }: Story): { color: Hex; words: Span } | undefined {
  const from = Math.max(0, noun.start - 40);
  const all = [...prompt.slice(from, noun.end + 40).matchAll(/#?[\p{L}\d]+|[,.;]/gu)];
  const before = all.filter(({ index }) => from + index < noun.start);
  const after = all
    .filter(({ index }) => from + index >= noun.end)
    .filter(([word]) => !/^(colou?r|is)$/i.test(word));
  for (let count = MOST_WORDS; count > 0; count--)
    for (const words of [before.slice(-count), after.slice(0, count)]) {
      const color = words.length === count && colorIn(words);
      if (!color) continue;
      const last = words.at(-1)!;
      return { color, words: { start: from + words[0]!.index, end: from + last.index + last[0].length } };
    }
  return undefined;
}
