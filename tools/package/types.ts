import { writeDeclarations } from './declarations.ts';
import { writeFrameworkTypes } from './framework-types.ts';

const FOLDER = 'dist/types';

await writeDeclarations(FOLDER);
await writeFrameworkTypes(FOLDER);
