import { afterEach, beforeEach, expect, test } from 'vitest';
import { useBrowser } from '../support/pages.js';
import { expectPicture, playPrompt, STILL } from '../support/playing.js';
import { findProgram } from '../support/programs.js';
import { Project, snippetsOf } from '../support/project.js';
import { documentOf } from '../support/server.js';

const rig = useBrowser();
let site;
beforeEach(() => void (site = new Project()));
afterEach(() => site.remove());

test('Hugo, under a sub-path', async () => {
  const [clipShortcode, gameShortcode, post] = snippetsOf('recipes.md', 'Hugo');
  site.unzip('static');
  site.write({
    'config.toml': 'baseURL = "https://example.com/blog/"',
    'layouts/_default/single.html': documentOf('{{ .Content }}'),
    'layouts/shortcodes/pf-clip.html': clipShortcode,
    'layouts/shortcodes/prompt-flicks.html': gameShortcode,
    'content/post.md': `---\ntitle: Post\n---\n${post}`,
  });
  await site.run(findProgram('hugo', 'hugo'), '--destination', 'public/blog');
  const page = await rig.open(`${await site.serve('public')}/blog/post/`, STILL);

  const clip = page.locator('body > pf-clip');
  await expectPicture(clip);
  expect(await clip.evaluate(({ screenplay }) => screenplay)).toMatchObject({
    prompt: 'a "happy" dog & a cat',
    seed: 7,
  });
  const game = page.locator('prompt-flicks');
  await expectPicture(game);
  expect(await game.evaluate((each) => each.getGameState().challenge)).toBe('pirate ship');
  expect(page.errors).toEqual([]);
});

test('Markdown', async () => {
  const [card] = snippetsOf('recipes.md', 'Markdown or an HTML card');
  site.unzip('.');
  site.write({ 'post.md': `# A post\n\nBefore.\n\n${card}\nAfter, in *Markdown*.\n` });
  await site.install('markdown-it@14');
  // Its command passes HTML through unless told not to.
  site.write({ 'index.html': documentOf(await site.run('npx', 'markdown-it', '--typographer', 'post.md')) });
  const page = await rig.open(await site.serve('.'), STILL);

  const clip = page.locator('pf-clip');
  await expectPicture(clip);
  expect(await clip.evaluate(({ screenplay }) => screenplay.prompt)).toBe('a penguin surfing at sunset');
  expect(await page.locator('em').textContent()).toBe('Markdown');
});

test('an iframe', async () => {
  site.unzip('.');
  site.write({ 'index.html': documentOf(snippetsOf('recipes.md', 'Iframe').join('')) });
  const page = await rig.open(await site.serve('.'), STILL);

  const game = page.frameLocator('iframe').locator('prompt-flicks');
  await expectPicture(game);
  expect(await game.evaluate((each) => each.getGameState())).toMatchObject({
    prompt: 'a tiger in the jungle',
    challenge: 'jungle tiger',
  });
  const score = await playPrompt(game, 'a dancing robot');
  await expect.poll(() => page.locator('output').textContent()).toBe(String(score));
});
