import { expect, it } from 'vitest';
import { useBrowser } from '../../support/pages.js';
import {
  gameTag,
  generate,
  openGame,
  openStill,
  press,
  promptBox,
  SCRIPT,
  stateOf,
  whenLoaded,
} from './helpers.js';

const rig = useBrowser();

it("is fully styled under default-src 'self', menus included", async () => {
  const init = () => {
    window.refused = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      window.refused.push(event.effectiveDirective),
    );
  };
  const page = await openGame(rig, gameTag(), {
    init,
    headers: { 'Content-Security-Policy': "default-src 'self'" },
  });
  await generate(page, 'space dragon');
  for (const name of ['Reel', 'Save', 'Share']) {
    await press(page, name);
    const menu = page.getByRole('dialog', { name });
    expect(await menu.evaluate((panel) => getComputedStyle(panel).borderRadius)).toBe('16px');
  }
  const [track, fill] = await Promise.all(
    ['[part=progress]', '[part=progress] i'].map((s) => page.locator(s).boundingBox()),
  );
  expect(fill.width).toBe(track.width);
  expect(
    await page.evaluate(() => window.refused.filter((directive) => /^(style|img)/.test(directive))),
  ).toEqual([]);
  expect(page.errors).toEqual([]);
});

it('plays in a sandbox with no storage, forms, clipboard or downloads, and still hands over the video', async () => {
  const inner = rig.server.page(SCRIPT + gameTag('storage-key="post"'));
  const page = await openStill(
    rig,
    rig.server.page(`<iframe sandbox="allow-scripts" src="${inner}" width="600" height="450"></iframe>`),
  );
  const frame = page.frameLocator('iframe');
  await whenLoaded(frame);
  await promptBox(frame).fill('robot');
  await press(frame, 'Create Video');
  await expect.poll(() => stateOf(frame)).toMatchObject({ clips: 1, score: 25 });

  await press(frame, 'Reel');
  await frame.getByText('not keeping your score').waitFor();
  await press(frame, 'Share');
  await press(frame, 'Copy link');
  await frame.getByText('copy it yourself').waitFor();

  await press(frame, 'Save');
  for (const name of ['WebM', '1:1', '360p']) await frame.getByRole('radio', { name }).check();
  await press(frame, 'Save WebM');
  const video = frame.locator('video');
  await video.waitFor({ timeout: 600_000 });
  await expect
    .poll(() => video.evaluate(({ videoWidth, videoHeight }) => [videoWidth, videoHeight]))
    .toEqual([360, 360]);
  expect(page.errors).toEqual([]);
}, 700_000);

it.each([
  ['a menu', /share-menu/, (page) => press(page, 'Share'), (page) => page.getByRole('dialog').waitFor()],
  [
    'a world',
    /chunks\/desert/,
    (page) =>
      promptBox(page)
        .fill('desert')
        .then(() => press(page, 'Create Video')),
    (page) => expect.poll(() => stateOf(page)).toMatchObject({ style: 'desert', clips: 2, score: 554 + 27 }),
  ],
])('says when the file for %s fails, keeps the score and retries', async (_, file, act, recovers) => {
  const page = await openGame(rig, gameTag());
  await generate(page, 'space dragon');
  await page.evaluate(() => {
    window.codes = [];
    document.addEventListener('clip-error', ({ detail }) => window.codes.push(detail.code));
  });
  rig.server.refuse = file;
  await act(page);
  expect(await page.getByRole('alert').innerText()).toContain('did not load');
  expect(await stateOf(page)).toMatchObject({
    score: 554,
    clips: 1,
    prompt: 'space dragon',
    ai: { active: false },
  });
  rig.server.refuse = undefined;
  await press(page, 'Retry');
  await recovers(page);
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await page.evaluate(() => window.codes)).toEqual(['load-failed']);
});
