import { generateCatalog } from './catalog.ts';

await generateCatalog();
