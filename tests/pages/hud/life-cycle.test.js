import { expect, it } from 'vitest';
import { useBrowser } from '../../support/pages.js';
import { gameTag, generate, openGame, press, promptBox, stateOf } from './helpers.js';

const rig = useBrowser();

it('plays on, with its score and styles, when it is moved into a frame', async () => {
  const page = await openGame(rig, `<iframe width="600" height="450"></iframe>${gameTag()}`);
  await generate(page, 'space dragon');
  await page.evaluate(() => frames[0].document.body.append(document.querySelector('prompt-flicks')));
  const frame = page.frameLocator('iframe');
  await promptBox(frame).fill('ocean storm');
  await press(frame, 'Create Video');
  await expect.poll(() => stateOf(frame)).toMatchObject({ clips: 2, streak: 3 });
  await press(frame, 'Share');
  expect(await frame.getByRole('dialog').evaluate((menu) => getComputedStyle(menu).borderRadius)).toBe(
    '16px',
  );
  expect(page.errors).toEqual([]);
});

it('can be collected once it has left the page', async () => {
  const page = await openGame(rig, gameTag('id="kept"'));
  await page.evaluate(async (tag) => {
    window.removed = [];
    for (let count = 0; count < 5; count++) {
      document.body.insertAdjacentHTML('afterbegin', tag);
      const game = document.body.firstElementChild;
      await game.generate('robot', { instant: true });
      game.remove();
      window.removed.push(new WeakRef(game));
    }
  }, gameTag('debug storage-key="post" lang="de"'));
  const countAlive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.removed.filter((game) => game.deref()).length);
  };
  await expect.poll(countAlive).toBe(0);
});
