import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { difference } from '../../support/pixels.js';
import { CLIP, expectPicture, expectPlaying, expectWorking, hear, heard, SCRIPT, useHost } from './host.js';

const rig = useHost();
const GAME = '<prompt-flicks></prompt-flicks>';
const under = (policy) => ({ headers: { 'Content-Security-Policy': policy } });
const exportType = (page, format) =>
  page
    .locator('pf-clip')
    .evaluate(async (clip, format) => (await clip.exportVideo({ format, width: 64, fps: 1 })).type, format);

test("looks the same under default-src 'self', and breaks none of its rules", async () => {
  const free = await rig.host(SCRIPT + GAME);
  const strict = await rig.host(SCRIPT + GAME, under("default-src 'self'"));
  await expectWorking(strict);
  await expectWorking(free);
  await expect
    .poll(async () => difference(await expectPicture(strict), await expectPicture(free)))
    .toBeLessThan(0.5);
  await strict.getByRole('application').press('ArrowRight');
  await strict.locator('.marker').waitFor();
  await strict.$eval('prompt-flicks', (game) => game.generate('a robot', { instant: true }));
  expect(await exportType(strict, 'webm')).toBe('video/webm');
  expect(await heard(strict, 'violation')).toEqual([]);
});

test('draws the same picture on the page where workers are forbidden, and plays and exports there', async () => {
  const inWorker = await rig.host(SCRIPT + CLIP);
  const page = await rig.host(SCRIPT + CLIP, under("worker-src 'none'"));
  await expectWorking(page, 'page');
  await expectWorking(inWorker);
  expect(difference(await expectPicture(page), await expectPicture(inWorker))).toBeLessThan(0.5);
  expect([await exportType(page, 'mp4'), await exportType(page, 'gif')]).toEqual(['video/mp4', 'image/gif']);
  expect(await page.$eval('pf-clip', async (clip) => (await clip.snapshot({ width: 32 })).type)).toBe(
    'image/png',
  );
  await page.$eval('pf-clip', (clip) => clip.play());
  await expectPlaying(page);
});

test.each([
  ['with any policy', "require-trusted-types-for 'script'"],
  ['with no policy at all', "require-trusted-types-for 'script'; trusted-types 'none'"],
])('plays where Trusted Types are required, %s', async (_, policy) => {
  const page = await rig.host(SCRIPT + GAME, under(policy));
  await expectWorking(page, 'page');
  await page.getByRole('textbox').fill('space dragon');
  await page.getByRole('button', { name: 'Create Video' }).click();
  expect(await hear(page, 'clip-rendered')).toMatchObject([{ matched: true }]);
  expect(page.errors).toEqual([]);
});

test("the standalone file draws on the page under default-src 'self'", async () => {
  const page = await rig.host(
    `<script src="/dist/prompt-flicks.standalone.js"></script>${CLIP}`,
    under("default-src 'self'"),
  );
  await expectWorking(page, 'page');
});

test('draws in a worker inside a sandboxed frame, and makes video there', async () => {
  const page = await rig.host(
    `<iframe sandbox="allow-scripts" src="${rig.server.page(SCRIPT + CLIP)}" height="220"></iframe>`,
  );
  await expectWorking(page.frames()[1]);
  expect(await exportType(page.frames()[1], 'mp4')).toBe('video/mp4');
});

test('draws on the page where OffscreenCanvas has no WebGL', async () => {
  const name = readdirSync('dist/chunks').find((file) => /^stage-\w{8}\.js$/.test(file));
  const stage = readFileSync(`dist/chunks/${name}`, 'utf8');
  const withoutWebGl = `{ const { getContext } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.getContext = function (type, ...rest) {
      return type.startsWith('webgl') ? null : getContext.call(this, type, ...rest);
    }; }`;
  const page = await rig.host('');
  await page
    .context()
    .route(`**/${name}`, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: withoutWebGl + stage }),
    );
  await page.goto(rig.server.page(SCRIPT + CLIP));
  await expectWorking(page, 'page');
});

test('draws on the page where there is no OffscreenCanvas', async () => {
  const init = () => {
    delete window.OffscreenCanvas;
    delete HTMLCanvasElement.prototype.transferControlToOffscreen;
  };
  await expectWorking(await rig.host(SCRIPT + CLIP, { init }), 'page');
});
