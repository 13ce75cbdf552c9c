// How a page holds its words: as one line of text, which compresses a third better than lists by meaning.
import { listed } from '../../../../library/vocabulary/lists.ts';
import type { Senses, Vocabulary } from '../../../../library/vocabulary/senses.ts';
import { vocabularyOf, type Row } from './rows.ts';

/** An entry starts with a capital that says how many letters it takes from the last: A for none, B for one. */
const NONE_SHARED = 'A'.charCodeAt(0);
const MOST_SHARED = 25;
const RESERVED = /[A-Z|=]/;

function sharedBy(last: string, phrase: string): number {
  let count = 0;
  while (count < MOST_SHARED && phrase[count] && phrase[count] === last[count]) count++;
  return count;
}

function plain(text: string): string {
  if (RESERVED.test(text)) throw new Error(`The dictionary cannot hold "${text}": it has a capital, | or =.`);
  return text;
}

/**
 * "Aboa|0=snakeDr|0Eish" is "boa", a snake, then "boar", a boar, and "boarish", which means nothing. A sense is its
 * place among `senseNames`, and a meaning is left out if it is the phrase itself.
 */
export function writeEntries(rows: readonly Row[], senseNames: readonly string[]): string {
  const entries = new Map<string, Senses>();
  for (const [phrase, senses] of rows) entries.set(phrase, { ...entries.get(phrase), ...senses });
  return [...entries.keys()]
    .sort()
    .map((phrase, at, phrases) => {
      const shared = sharedBy(phrases[at - 1] ?? '', phrase);
      const senses = (Object.entries(entries.get(phrase)!) as [string, string][]).map(
        ([sense, meaning]) =>
          `|${senseNames.indexOf(sense)}${meaning === phrase ? '' : `=${plain(meaning)}`}`,
      );
      return String.fromCharCode(NONE_SHARED + shared) + plain(phrase).slice(shared) + senses.join('');
    })
    .join('');
}

/** The words that mean something, and a list of the others. */
export function readEntries(
  text: string,
  senseNames: readonly string[],
): { words: Vocabulary; others: string } {
  const rows: Row[] = [];
  const others: string[] = [];
  let phrase = '';
  for (const entry of text.match(/[A-Z][^A-Z]*/g) ?? []) {
    const [ending, ...senses] = entry.slice(1).split('|');
    phrase = phrase.slice(0, entry.charCodeAt(0) - NONE_SHARED) + ending!;
    if (senses.length === 0) others.push(phrase);
    for (const sense of senses) {
      const [place, meaning = phrase] = sense.split('=');
      rows.push([phrase, { [senseNames[Number(place)]!]: meaning }]);
    }
  }
  return { words: vocabularyOf(rows), others: listed(others) };
}
