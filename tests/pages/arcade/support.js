import { expect } from 'vitest';

export const SCRIPT = '<script type="module" src="/dist/arcade.js"></script>';

/** Keeps the stage from loading, for tests that are not about the art: software WebGL is slow. */
export const WITHOUT_ART = /chunks\/art-/;

function recordEvents() {
  window.events = [];
  for (const type of ['game-over', 'rules-changed', 'arcade-error']) {
    addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
  }
}

/** Opens a page that holds a `<pf-arcade>` whose art is refused, with helpers to read and start it. */
export async function openGame(rig, body, { headers, ...options } = {}) {
  const page = await rig.open('about:blank', { viewport: { width: 720, height: 480 }, ...options });
  await page.addInitScript(recordEvents);
  await page.goto(rig.server.page(body, headers));
  const arcade = page.locator('pf-arcade');
  // By then it has seen that it is in view, and its title card has stopped changing.
  await arcade.getByText('Playing with plain shapes').waitFor();
  const game = {
    page,
    arcade,
    state: () => arcade.evaluate((element) => element.state),
    paused: () => arcade.evaluate((element) => element.paused),
    events: (type) => page.evaluate((wanted) => window.events.filter((event) => event.type === wanted), type),
    start: () => arcade.getByRole('button', { name: 'Play', exact: true }).click(),
    reaches: (expected) => expect.poll(game.state).toMatchObject(expected),
    runs: async () => {
      const { tick } = await game.state();
      await expect.poll(async () => (await game.state()).tick).toBeGreaterThan(tick + 2);
    },
  };
  return game;
}

/** A wave that never harms a player, for tests that need time. */
export const HARMLESS = JSON.stringify({
  name: 'Range',
  level: {
    enemies: [
      { x: 0, y: 12, type: 'carrier' },
      { x: 5, y: 11, type: 'carrier' },
    ],
    obstacles: [],
  },
});
