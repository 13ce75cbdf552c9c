import { rm } from 'node:fs/promises';
import { build } from 'vite';

await rm('dist', { recursive: true, force: true });
// `--modules` leaves out the standalone file, for a quicker turn.
const modes = process.argv.includes('--modules') ? ['modules'] : ['modules', 'standalone'];
await Promise.all(modes.map((mode) => build({ mode, configLoader: 'native' })));
