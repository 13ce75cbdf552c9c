import { expect } from 'vitest';
import { screenshotOf } from './pages.js';
import { countColors } from './pixels.js';

/** With reduced motion a clip starts paused, which spares a slow machine. */
export const STILL = { reducedMotion: 'reduce', viewport: { width: 800, height: 700 } };

/** Waits for a Playwright locator's game or clip, and checks that a worker has put a picture on screen. */
export async function expectPicture(element) {
  await element.scrollIntoViewIfNeeded();
  await expect.poll(() => element.evaluate((each) => Boolean(each.screenplay))).toBe(true);
  expect(await element.evaluate(async (each) => (await each.stats()).thread)).toBe('worker');
  const canvas = element.locator('canvas').first();
  await expect.poll(async () => countColors(await screenshotOf(canvas))).toBeGreaterThan(100);
}

/** Types a prompt into the game as a player would, and resolves with the score once it counts. */
export async function playPrompt(game, prompt) {
  const input = game.getByRole('textbox');
  await input.fill(prompt);
  await input.press('Enter');
  const state = () => game.evaluate((each) => each.getGameState());
  await expect.poll(state).toMatchObject({ prompt, clips: 1, ai: { active: false } });
  return (await state()).score;
}
