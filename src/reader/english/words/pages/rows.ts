import { listed } from '../../../../library/vocabulary/lists.ts';
import type { Senses, Vocabulary } from '../../../../library/vocabulary/senses.ts';

export type Row = [word: string, senses: Senses];

/** Groups the rows by sense and meaning, in alphabetical order, which compresses best. */
export function vocabularyOf(rows: readonly Row[]): Vocabulary {
  const words = new Map<string, Map<string, string[]>>();
  for (const [word, senses] of rows) {
    for (const [sense, meaning] of Object.entries(senses) as [string, string][]) {
      const meanings = words.get(sense) ?? new Map<string, string[]>();
      words.set(sense, meanings.set(meaning, [...(meanings.get(meaning) ?? []), word]));
    }
  }
  const listsOf = (meanings: Map<string, string[]>): object =>
    Object.fromEntries([...meanings].map(([meaning, list]) => [meaning, listed(list.sort())]));
  return Object.fromEntries([...words].map(([sense, meanings]) => [sense, listsOf(meanings)]));
}
