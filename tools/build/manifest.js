// Writes custom-elements.json from the elements' JSDoc. With --check, fails if the file is out of date instead.
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const MANIFEST = 'custom-elements.json';

const modules = readdirSync('src', { recursive: true })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\belements\/.*\.ts$/.test(path))
  .sort()
  .map((path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true));

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** A page's author needs the elements and their public members, not the modules behind them. */
function publicPart(module) {
  const declarations = module.declarations
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...element,
      members: element.members?.filter(isPublic),
      events: element.events?.filter(({ description }) => description),
    }));
  const exports = declarations.map(({ name, tagName }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name, module: module.path },
  }));
  return declarations.length ? [{ ...module, declarations, exports }] : [];
}

const manifest = create({ modules, plugins: litPlugin() });
const json = `${JSON.stringify({ ...manifest, modules: manifest.modules.flatMap(publicPart) }, null, 2)}\n`;

if (!process.argv.includes('--check')) {
  writeFileSync(MANIFEST, json);
} else if (readFileSync(MANIFEST, 'utf8') !== json) {
  console.error(`${MANIFEST} is out of date. Run \`npm run manifest\` and commit it.`);
  process.exitCode = 1;
}
