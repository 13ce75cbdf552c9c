// How a page holds its words: as one line of text, which compresses better than lists by meaning.
import { frontCoded, itemsIn } from '../../../../library/front-coding.ts';
import { listed } from '../../../../library/vocabulary/lists.ts';
import type { Senses, Vocabulary } from '../../../../library/vocabulary/senses.ts';
import { vocabularyOf, type Row } from './rows.ts';

function plain(text: string): string {
  if (/[|=]/.test(text)) throw new Error(`The dictionary cannot hold "${text}": it has a | or an =.`);
  return text;
}

/**
 * An entry is a phrase and its senses, such as "boa|0=snake|4". A sense is its place among `senseNames`, and its
 * meaning is left out if that is the phrase itself.
 */
export function writeEntries(rows: readonly Row[], senseNames: readonly string[]): string {
  const entries = new Map<string, Senses>();
  for (const [phrase, senses] of rows) entries.set(phrase, { ...entries.get(phrase), ...senses });
  const entryOf = (phrase: string): string => {
    const senses = (Object.entries(entries.get(phrase)!) as [string, string][]).map(
      ([sense, meaning]) => `|${senseNames.indexOf(sense)}${meaning === phrase ? '' : `=${plain(meaning)}`}`,
    );
    return plain(phrase) + senses.join('');
  };
  return frontCoded([...entries.keys()].sort().map(entryOf));
}

/** The words that mean something, and a list of the others. */
export function readEntries(
  text: string,
  senseNames: readonly string[],
): { words: Vocabulary; others: string } {
  const rows: Row[] = [];
  const others: string[] = [];
  for (const entry of itemsIn(text)) {
    const [phrase = '', ...senses] = entry.split('|');
    if (senses.length === 0) others.push(phrase);
    for (const sense of senses) {
      const [place, meaning = phrase] = sense.split('=');
      rows.push([phrase, { [senseNames[Number(place)]!]: meaning }]);
    }
  }
  return { words: vocabularyOf(rows), others: listed(others) };
}
