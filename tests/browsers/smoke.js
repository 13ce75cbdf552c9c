import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../tools/browser.js';
import { countColors, difference } from '../support/pixels.js';
import { startServer } from '../support/server.js';
import { startDisplay } from './display.js';

const SIZE = { width: 800, height: 480 };
const PICTURES = '.cache/browsers';
/** The most that two browsers' drawings of a frame may differ, of 255. */
const SAME_PICTURE = 6;

const pageOf = (script, element) =>
  `${script}<body style="margin:0"><script>errors = []; onerror = (message) => errors.push(message);` +
  `for (const type of ['clip-error', 'arcade-error']) addEventListener(type, ({ detail }) => errors.push(detail.message))</script>` +
  element.replace('>', ` id="subject" style="width:${SIZE.width}px;height:${SIZE.height}px">`);
const MODULE = '<script type="module" src="/dist/prompt-flicks.js"></script>';
const STANDALONE = '<script src="/dist/prompt-flicks.standalone.js"></script>';

/* global subject, errors -- of the page */

/** The tests that every browser must pass. `thread` is where it should draw. Returns a rig for that browser's own. */
export function testPlaying(name, start, thread) {
  let server, display;
  const rig = {
    browser: undefined,
    async open(element, script = MODULE) {
      await rig.browser.open(server.page(pageOf(script, element)));
      await expect
        .poll(() => rig.browser.evaluate(() => Boolean(subject.screenplay) || errors[0]))
        .toBe(true);
    },
  };
  beforeAll(async () => {
    [server, display] = [await startServer(), await startDisplay()];
    rig.browser = await start(display.env);
    mkdirSync(PICTURES, { recursive: true });
  });
  afterAll(async () => {
    await rig.browser?.stop();
    await Promise.all([server?.close(), display?.stop()]);
  });

  /** What is on screen where the element is. It is kept, to be looked at. */
  async function onScreen(title) {
    const picture = new PNG({ ...SIZE });
    PNG.bitblt(PNG.sync.read(await rig.browser.screenshot()), picture, 0, 0, SIZE.width, SIZE.height);
    writeFileSync(`${PICTURES}/${name}-${title}.png`, PNG.sync.write(picture));
    return picture;
  }

  async function expectMovement(title, leastChange = 2) {
    await expect.poll(async () => countColors(await onScreen(title))).toBeGreaterThan(100);
    const first = await onScreen(title);
    await expect.poll(async () => difference(first, await onScreen(title))).toBeGreaterThan(leastChange);
  }

  const clickOn = async (find) => {
    const { x, y, width, height } = await rig.browser.evaluate(find);
    await rig.browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
  };

  test.each([
    ['module', MODULE],
    ['standalone', STANDALONE],
  ])('a clip moves on screen, from the %s file', async (title, script) => {
    await rig.open('<pf-clip prompt="a red dragon flying over a castle"></pf-clip>', script);
    await expectMovement(title);
    expect((await rig.browser.evaluate(() => subject.stats())).thread).toBe(thread);
    expect(await rig.browser.evaluate(() => errors)).toEqual([]);
  });

  test('a frame looks as it does in Chromium', async () => {
    const element = '<pf-clip prompt="a robot and an abacus on a beach" quality="high" plain></pf-clip>';
    const hold = () => {
      subject.pause();
      subject.currentTime = 1;
    };
    await rig.open(element);
    await rig.browser.evaluate(hold);

    const chromium = await launchBrowser();
    let expected;
    try {
      const page = await chromium.newPage({ viewport: SIZE, reducedMotion: 'reduce' });
      await page.goto(server.page(pageOf(MODULE, element)), { timeout: 0 });
      const bytes = await page.evaluate(
        async (size) => [
          ...new Uint8Array(await (await subject.snapshot({ ...size, time: 1 })).arrayBuffer()),
        ],
        SIZE,
      );
      expected = PNG.sync.read(Buffer.from(bytes));
    } finally {
      await chromium.close();
    }
    await expect.poll(async () => difference(await onScreen('frame'), expected)).toBeLessThan(SAME_PICTURE);
  });

  test('a typed prompt wins a challenge, and a click picks its subject', async () => {
    await rig.open('<prompt-flicks challenge-set="pirate ship, robot dance"></prompt-flicks>');
    const state = () => rig.browser.evaluate(() => subject.getGameState());
    await clickOn(() => {
      const dock = subject.shadowRoot.querySelector('pf-prompt-dock');
      return dock.shadowRoot.querySelector('[part~=input]').getBoundingClientRect().toJSON();
    });
    await rig.browser.type('a pirate ship\n');
    await expect.poll(state).toMatchObject({ clips: 1, challenge: 'robot dance', ai: { active: false } });

    await rig.browser.evaluate(() => subject.pause());
    await clickOn(async () => (await subject.objects()).find(({ thing }) => thing).rect);
    await expect.poll(async () => (await state()).selectedObject).toMatch(/ship/i);
    expect(countColors(await onScreen('game'))).toBeGreaterThan(100);
    expect(await rig.browser.evaluate(() => errors)).toEqual([]);
  });

  test('a clip plays on after it is moved into a frame', async () => {
    await rig.open('<pf-clip prompt="a penguin surfing"></pf-clip><iframe style="border:0"></iframe>');
    await rig.browser.evaluate((size) => {
      const { body } = Object.assign(document.querySelector('iframe'), size).contentDocument;
      body.style.margin = 0;
      body.append(subject);
    }, SIZE);
    await expectMovement('moved');
  });

  test('Arcade runs its model', async () => {
    const script = '<script type="module" src="/dist/arcade.js"></script>';
    await rig.browser.open(
      server.page(pageOf(script, '<pf-arcade prompt="a cat against robots"></pf-arcade>')),
    );
    await expect
      .poll(() => rig.browser.evaluate(() => (subject.play(), subject.state.tick)))
      .toBeGreaterThan(10);
    // Only its sprites move.
    await expectMovement('arcade', 0.2);
    expect(await rig.browser.evaluate(() => errors)).toEqual([]);
  });

  return rig;
}
