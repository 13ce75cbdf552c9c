import { Lexicon } from '../../src/director/read/lexicon.ts';
import { THING_WORDS } from '../../src/library/generated/catalog.ts';
import { loadThing } from '../../src/library/load.ts';
import { CORE } from '../../src/library/vocabulary/core.ts';
import { RARE } from '../../src/library/vocabulary/rare/rare.ts';
import type { Vocabulary } from '../../src/library/vocabulary/senses.ts';
import { coreExtrasOf, RANKED_WORLDS } from './core-words.ts';
import { generateCutouts } from './cutouts/cutouts.ts';
import { readNouns } from './nouns/nouns.ts';
import { writeGenerated } from './output.ts';
import { vocabularyOf, type Row } from './rows.ts';

const exported = (name: string, vocabulary: Vocabulary): string =>
  `import type { Vocabulary } from '../vocabulary/senses.ts';\nexport const ${name}: Vocabulary = ${JSON.stringify(vocabulary)};`;

/** Builds the long tail (cut-outs, and WordNet's nouns led to them) round whatever the catalog holds. */
export async function generateVocabulary(): Promise<void> {
  const { phrases } = new Lexicon([...CORE, ...RARE]);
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
  const extras = vocabularyOf(coreExtrasOf(new Lexicon([...CORE, ...RARE, longTail])));
  await writeGenerated('long-tail.ts', exported('LONG_TAIL', longTail));
  await writeGenerated('english.ts', `export const ENGLISH_FILTER: string = ${JSON.stringify(english)};`);
  await writeGenerated(
    'core-extras.ts',
    `${exported('CORE_EXTRAS', extras)}\nexport const RANKED_WORLDS: readonly string[] = ${JSON.stringify(RANKED_WORLDS)};`,
  );
}
