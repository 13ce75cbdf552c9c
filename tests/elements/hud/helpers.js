import { fixture, oneEvent, waitUntil } from '@open-wc/testing';
import '../../../dist/prompt-flicks.js';

const EVENTS = ['ready', 'clip-rendered', 'challenge-complete', 'object-selected', 'clip-error'];

/** The first match in `root` or in any shadow root under it. */
export function find(root, selector) {
  const scope = root.shadowRoot ?? root;
  const hosts = [...scope.querySelectorAll('*')].filter((element) => element.shadowRoot);
  return scope.querySelector(selector) ?? hosts.map((host) => find(host, selector)).find(Boolean) ?? null;
}

export const textOf = (element) => (element.shadowRoot ?? element).textContent.replace(/\s+/g, ' ').trim();

export const until = (condition) =>
  waitUntil(condition, `Never true: ${condition}`, { timeout: 90_000, interval: 20 });

export async function found(root, selector) {
  await until(() => find(root, selector));
  return find(root, selector);
}

export const buttonNamed = (root, name) =>
  [...root.shadowRoot.querySelectorAll('button')].find(
    (button) => (button.ariaLabel ?? textOf(button)) === name,
  );

/** Mounts a paused game, and records the events that reach the document as `game.heard`. */
export async function mountGame(attributes = '', { children = '', style = 'width:560px;height:420px' } = {}) {
  const holder = await fixture('<div></div>');
  const heard = [];
  for (const type of EVENTS) holder.addEventListener(type, ({ detail }) => heard.push({ type, detail }));
  holder.innerHTML = `<prompt-flicks quality="low" style="${style}" ${attributes}>${children}</prompt-flicks>`;
  const game = Object.assign(holder.firstElementChild, { heard });
  // A playing clip takes every core when WebGL is software.
  game.pause();
  holder.addEventListener('clip-rendered', () => game.pause());
  await oneEvent(game, 'ready');
  await game.updateComplete;
  return game;
}

export const detailsOf = (game, type) =>
  game.heard.filter((event) => event.type === type).map(({ detail }) => detail);

export const quickly = (game, prompt) => game.generate(prompt, { instant: true });

/** Presses a toolbar button, and resolves with the menu that it opens. */
export async function openMenu(game, name, tag) {
  const toolbar = await found(game, 'pf-toolbar');
  await toolbar.updateComplete;
  buttonNamed(toolbar, name).click();
  const menu = await found(game, tag);
  await menu.updateComplete;
  return menu;
}

export const rejectionOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It should have been refused.')),
    (error) => error,
  );
