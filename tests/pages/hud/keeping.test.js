import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/pages.js';
import { gameTag, generate, openGame, press, stateOf } from './helpers.js';

const rig = useBrowser();

const storedIn = (page) => page.evaluate(() => ({ ...localStorage }));

describe('storage', () => {
  const KEY = 'prompt-flicks:post';
  const setKey = (page, name = 'post') =>
    page.locator('prompt-flicks').evaluate((game, key) => game.setAttribute('storage-key', key), name);

  it('keeps the score and the reel through a reload', async () => {
    const page = await openGame(rig, gameTag('storage-key="post"'));
    await generate(page, 'space dragon');
    await page.reload();
    expect(await generate(page, 'ocean storm')).toMatchObject({ clips: 2, streak: 3, score: 554 + 1052 });
    await press(page, 'Reel');
    await expect.poll(() => page.locator('.replay').allInnerTexts()).toEqual(['ocean storm', 'space dragon']);
    expect(Object.keys(await storedIn(page))).toEqual([KEY]);

    await setKey(page, 'another player');
    expect(await generate(page, 'robot')).toMatchObject({ clips: 1, score: 25 });
    await setKey(page);
    await expect.poll(() => stateOf(page)).toMatchObject({ clips: 2, score: 554 + 1052 });
  });

  it('stores nothing without a key, and replaces a damaged game', async () => {
    const page = await openGame(rig, gameTag());
    await generate(page, 'robot');
    expect(await storedIn(page)).toEqual({});
    await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"prog'), KEY);
    await setKey(page);
    expect(await generate(page, 'robot')).toMatchObject({ score: 50 });
    expect(JSON.parse((await storedIn(page))[KEY]).progress.score).toBe(50);
  });

  it("never overwrites a later release's game", async () => {
    const page = await openGame(rig, gameTag());
    await page.evaluate((key) => localStorage.setItem(key, '{"version":2}'), KEY);
    await setKey(page);
    expect(await generate(page, 'robot')).toMatchObject({ score: 25 });
    expect(await storedIn(page)).toEqual({ [KEY]: '{"version":2}' });
  });

  it('plays on when storage is full, and says so in the reel', async () => {
    const page = await openGame(rig, gameTag('storage-key="post"'));
    await page.evaluate(() => {
      for (let size = 2 ** 23, held = ''; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', held + 'x'.repeat(size));
          held += 'x'.repeat(size);
        } catch {
          // Too much: half as much is tried next.
        }
      }
    });
    expect(await generate(page, 'robot')).toMatchObject({ score: 25 });
    await press(page, 'Reel');
    await page.getByText('not keeping your score').waitFor();
    expect(page.errors).toEqual([]);
  });

  it("takes up another tab's score", async () => {
    const page = await openGame(rig, gameTag('storage-key="post"'));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await generate(other, 'space dragon');
    await expect.poll(() => stateOf(page)).toMatchObject({ score: 554, challenge: 'ocean storm' });
  });
});

describe('a share link', () => {
  it("reproduces the clip, scores nothing and leaves the page's address alone", async () => {
    const page = await openGame(rig, gameTag(), { permissions: ['clipboard-read', 'clipboard-write'] });
    const address = page.url();
    const screenplayOf = () => page.locator('prompt-flicks').evaluate((game) => game.screenplay);
    await generate(page, '2 robots & a dragon, 100% #1 🐉');
    const screenplay = await screenplayOf();
    await press(page, 'Share');
    await press(page, 'Copy link');
    await page.getByText('Copied').waitFor();
    expect(page.url()).toBe(address);

    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await page.reload();
    // A link is read by a lazy file, which the page's own opening clip can beat to the screen.
    await expect.poll(screenplayOf).toEqual(screenplay);
    expect(await stateOf(page)).toMatchObject({ score: 0, clips: 0 });
  });

  it('reaches only the game that it names, on a page that is already open', async () => {
    const page = await openGame(
      rig,
      `${gameTag('id="a"')}<div style="height:3000px"></div>${gameTag('id="b"')}`,
    );
    await page.evaluate(() => (location.hash = 'flick=1&in=b&prompt=desert+robot&seed=5'));
    const prompts = () =>
      page.locator('prompt-flicks').evaluateAll((games) => games.map((game) => game.screenplay?.prompt));
    await expect.poll(prompts).toEqual(['forest robot', 'desert robot']);
  });
});
