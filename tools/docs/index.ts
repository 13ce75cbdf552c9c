// Writes docs/api.md from custom-elements.json. With --check, fails if the page is out of date instead.
import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { readElements } from '../package/manifest.ts';
import { describeElement } from './element.ts';
import { publicInterfaces } from './types.ts';

const PAGE = 'docs/api.md';

const { main, parts } = readElements();
const contents = main.map(({ tagName }) => `[\`<${tagName}>\`](#${tagName})`);

const markdown = `<!-- Written by \`npm run docs\` from the elements' JSDoc, through custom-elements.json. Edit that. -->

# API

${[...contents, '[`direct()`](#direct)', '[Types](#types)', '[Parts of the game](#parts-of-the-game)'].join(' · ')}

The events of the games and the clip bubble and cross shadow roots unless their row says otherwise. For TypeScript and JSX, see [Install](install.md#typescript).

${main.map((element) => describeElement(element, 2)).join('\n\n')}

## \`direct()\`

Turns a prompt into its [screenplay](#types) without drawing it. It runs in Node too.

\`\`\`js
import { direct } from 'prompt-flicks/director';

const { world, cast, unknown } = await direct('a red dragon flying over a castle', { seed: 7 });
\`\`\`

## Types

The options and results named above. The package's declarations, in \`dist/types\`, have the rest.

\`\`\`ts
${publicInterfaces()}
\`\`\`

## Parts of the game

\`<prompt-flicks>\` builds its HUD from these. They take properties and fire events, and hold no game logic.

${parts.map((element) => describeElement(element, 3)).join('\n\n')}
`;

const page = await format(markdown, { ...(await resolveConfig(PAGE)), filepath: PAGE });

if (!process.argv.includes('--check')) {
  await writeFile(PAGE, page);
} else if ((await readFile(PAGE, 'utf8')) !== page) {
  console.error(`${PAGE} is out of date. Run \`npm run docs\` and commit it.`);
  process.exitCode = 1;
}
