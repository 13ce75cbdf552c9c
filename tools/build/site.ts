// The demo as a static site. Its links are all relative, so it works from any path.
import { cp, rm } from 'node:fs/promises';
import { basename } from 'node:path';

const SITE = 'build/site';

await rm(SITE, { recursive: true, force: true });
await cp('demo', SITE, { recursive: true });
await cp('dist', `${SITE}/dist`, { recursive: true, filter: (path) => basename(path) !== 'types' });
console.log(`The site is in ${SITE}.`);
