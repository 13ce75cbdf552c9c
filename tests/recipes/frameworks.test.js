import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { useBrowser } from '../support/pages.js';
import { expectPicture, playPrompt, STILL } from '../support/playing.js';
import { ours, Project, snippetsOf } from '../support/project.js';
import { documentOf } from '../support/server.js';

/** What each framework's own starter has round the recipe. */
const STARTERS = {
  React: {
    packages: ['react@19', 'react-dom@19', '@types/react@19'],
    component: 'App.tsx',
    checker: 'tsc',
    config: 'export default {};',
    main: `import { createElement, StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      createRoot(document.querySelector('main')).render(createElement(StrictMode, null, createElement(App)));`,
  },
  Vue: {
    packages: ['vue@3', '@vitejs/plugin-vue@6', 'vue-tsc@3'],
    component: 'App.vue',
    checker: 'vue-tsc',
    config: snippetsOf('recipes.md', 'Vue')[0],
    main: `import { createApp } from 'vue'; createApp(App).mount('main');`,
  },
  Svelte: {
    packages: ['svelte@5', '@sveltejs/vite-plugin-svelte@7', 'svelte-check@4'],
    component: 'App.svelte',
    checker: 'svelte-check',
    config: `import { svelte } from '@sveltejs/vite-plugin-svelte'; export default { plugins: [svelte()] };`,
    main: `import { mount } from 'svelte'; mount(App, { target: document.querySelector('main') });`,
  },
};

const compilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  module: 'preserve',
  moduleResolution: 'bundler',
  jsx: 'react-jsx',
};
const rig = useBrowser();

describe.each(Object.entries(STARTERS))('%s', (name, { packages, component, checker, config, main }) => {
  const recipe = snippetsOf('recipes.md', name).at(-1);
  let project;
  beforeAll(async () => {
    project = new Project();
    await project.install(await project.pack(), ours('vite'), ours('typescript'), ...packages);
    project.write({
      'index.html': documentOf('<main></main><script type="module" src="main.js"></script>'),
      'main.js': `import App from './${component}';\n${main}`,
      'vite.config.js': config,
      'tsconfig.json': JSON.stringify({ compilerOptions, include: [component] }),
    });
  });
  afterAll(() => project.remove());

  test('the game takes its attribute, and the app hears the score', async () => {
    project.write({ [component]: recipe });
    await project.run('npx', 'vite', 'build');
    const page = await rig.open(await project.serve('dist'), STILL);
    const game = page.locator('prompt-flicks');
    await expectPicture(game);
    expect(await game.evaluate((each) => each.getGameState().challenge)).toBe('jungle tiger');
    const score = await playPrompt(game, 'a dancing robot');
    await expect.poll(() => page.locator('output').textContent()).toBe(String(score));
    expect(page.errors).toEqual([]);
  });

  test("the type checker passes the recipe, and knows the event's detail", async () => {
    project.write({ [component]: recipe });
    await project.run('npx', checker);
    project.write({ [component]: recipe.replace('detail.score', 'detail.scor') });
    await expect(project.run('npx', checker)).rejects.toThrow(/'scor' does not exist on type 'ClipRendered'/);
  });
});
