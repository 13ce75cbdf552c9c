import { generateCatalog } from './catalog.ts';

await generateCatalog();
// The vocabulary is built round the catalog, so it can be imported only once that is written.
const { generateVocabulary } = await import('./vocabulary.ts');
await generateVocabulary();
