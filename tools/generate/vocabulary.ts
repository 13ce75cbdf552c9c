import { Lexicon } from '../../src/reader/english/words/lexicon.ts';
import { THING_WORDS } from '../../src/library/generated/catalog.ts';
import { loadThing } from '../../src/library/load.ts';
import type { Vocabulary } from '../../src/library/vocabulary/senses.ts';
import { WRITTEN } from '../../src/library/vocabulary/written.ts';
import { generateCutouts } from './cutouts/cutouts.ts';
import { readNouns } from './nouns/nouns.ts';
import { writeFacts } from './facts.ts';
import { writeGenerated } from './output.ts';
import { vocabularyOf, type Row } from '../../src/reader/english/words/pages/rows.ts';

const exported = (name: string, vocabulary: Vocabulary): string =>
  `import type { Vocabulary } from '../vocabulary/senses.ts';\nexport const ${name}: Vocabulary = ${JSON.stringify(vocabulary)};`;

/** Builds the long tail (cut-outs, and WordNet's nouns led to them) round whatever the catalog holds. */
export async function generateVocabulary(): Promise<void> {
  const { phrases } = new Lexicon(WRITTEN);
  const modelled = (word: string): string | undefined => phrases.get(word)?.thing;
  const cutouts = await generateCutouts(phrases);
  const cutoutRows = cutouts.flatMap(({ thing, words, isDecoration }) =>
    words
      .filter((word) => !modelled(word))
      .map((word): Row => [word, isDecoration && !modelled(thing) ? { thing, kind: 'detail' } : { thing }]),
  );
  const categories = Object.fromEntries(cutouts.map(({ thing, category }) => [thing, category]));
  for (const name of Object.keys(THING_WORDS)) categories[name] = (await loadThing(name)).category;

  const { rows, english } = await readNouns(vocabularyOf(cutoutRows), categories);
  const longTail = vocabularyOf([...cutoutRows, ...rows]);
  await writeGenerated('long-tail.ts', exported('LONG_TAIL', longTail));
  await writeGenerated('english.ts', `export const OTHER_ENGLISH: string = ${JSON.stringify(english)};`);
  await writeFacts(categories);
}
