export const SCRIPT = '<script type="module" src="/dist/prompt-flicks.js"></script>';

/** The game's tag, on a cheap scene. */
export const gameTag = (attributes = '') =>
  `<prompt-flicks quality="low" initial-prompt="forest robot" ${attributes}></prompt-flicks>`;

/** The toolbar is the last thing to load, after the first frame. */
export const whenLoaded = (scope) => scope.getByRole('button', { name: 'Share', exact: true }).waitFor();

/** Opens a page with reduced motion, under which clips start paused: a playing one takes every core. */
export const openStill = (rig, url, options) => rig.open(url, { reducedMotion: 'reduce', ...options });

export async function openGame(rig, body, { headers, ...options } = {}) {
  const page = await openStill(rig, rig.server.page(SCRIPT + body, headers), options);
  await whenLoaded(page);
  return page;
}

export const stateOf = (scope) => scope.locator('prompt-flicks').evaluate((game) => game.getGameState());

export const generate = (scope, prompt) =>
  scope.locator('prompt-flicks').evaluate((game, text) => game.generate(text, { instant: true }), prompt);

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export const promptBox = (scope) => scope.locator('[part=input]');

/** The boxes of everything that the HUD draws over the picture. */
export const hudBoxes = (scope) =>
  scope
    .locator('[part=brand], [part=challenge], [part=pill], [part=panel], [part=dock]')
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
