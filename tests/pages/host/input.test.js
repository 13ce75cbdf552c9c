import { expect, test } from 'vitest';
import { difference } from '../../support/pixels.js';
import { CLIP, expectPicture, hear, SCRIPT, useHost } from './host.js';

const rig = useHost();
const PAIR = '<pf-clip prompt="a robot and an alien in the desert" plain></pf-clip>';

/** Puts a dot of the page's own on the middle of a figure, to learn where the browser shows that point. */
const pointOn = (page, thing) =>
  page.$eval(
    'pf-clip',
    async (clip, thing) => {
      const { rect } = (await clip.objects()).find((object) => object.thing === thing);
      const dot = document.createElement('i');
      dot.style.cssText = `position: absolute; left: ${rect.x + rect.width / 2}px; top: ${rect.y + rect.height / 2}px`;
      const { x, y } = clip.parentElement.appendChild(dot).getBoundingClientRect();
      return [x, y];
    },
    thing,
  );

test.each([
  ['scaled', 'transform: scale(0.6); transform-origin: 30px 80px'],
  ['turned', 'transform: translateY(120px) rotate(150deg)'],
  ['zoomed', 'zoom: 0.7'],
  ['right to left', 'direction: rtl'],
])('picks the object under the pointer in a box that is %s', async (_, style) => {
  const page = await rig.host(
    `${SCRIPT}<div style="position: relative; width: 320px; ${style}">${PAIR}</div>`,
  );
  for (const [index, thing] of ['robot', 'alien'].entries()) {
    await page.mouse.click(...(await pointOn(page, thing)));
    expect((await hear(page, 'object-selected', index + 1))[index].name).toMatch(`generated_${thing}`);
  }
});

test('a right-to-left page with harsh resets gets the same picture', async () => {
  const plain = await rig.host(SCRIPT + PAIR);
  const reset = await rig.host(
    `${SCRIPT}<style>html { font-size: 10px } canvas, div, button { all: unset; display: none }</style><main dir="rtl">${PAIR}</main>`,
  );
  for (const page of [plain, reset]) await hear(page, 'ready');
  expect(difference(await expectPicture(reset), await expectPicture(plain))).toBe(0);
});

test('the page scrolls by wheel and by touch over the clip', async () => {
  const page = await rig.host(`${SCRIPT}${CLIP}<div style="height: 300vh"></div>`, { hasTouch: true });
  const scrolled = () => page.evaluate(() => scrollY);
  await hear(page, 'ready');
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 100, y: 180 });
  for (const y of [160, 140, 120]) await touch('touchMove', { x: 100, y });
  await expect.poll(scrolled).toBeGreaterThan(10);
  await touch('touchCancel');
  const before = await scrolled();
  await page.mouse.move(100, 40);
  await page.mouse.wheel(0, 100);
  await expect.poll(scrolled).toBeGreaterThan(before + 50);
});

test('has a 16:9 shape from the start, and takes any size that the page gives it', async () => {
  const boxes = {
    '': [320, 180],
    'height: 100px': [320, 100],
    'height: 300px': [320, 300],
    'aspect-ratio: 1': [320, 320],
    'aspect-ratio: 4': [320, 80],
    'width: 160px': [160, 90],
  };
  const clips = Object.keys(boxes).map(
    (style) => `<div style="display: flex; width: 320px"><pf-clip style="${style}"></pf-clip></div>`,
  );
  const page = await rig.host(`${SCRIPT}<div style="height: 400vh"></div>${clips.join('')}`);
  const sizes = () =>
    page.$$eval('pf-clip', (all) => all.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]));
  expect(await sizes()).toEqual(Object.values(boxes));
  await page.$eval('pf-clip', (clip) => clip.objects());
  expect(await sizes()).toEqual(Object.values(boxes));
});

test('its buttons neither submit a form round it nor follow its keys to the page', async () => {
  const page = await rig.host(`${SCRIPT}<form onsubmit="leaked.push('submit'); return false">${CLIP}</form>
    <script>leaked = []; document.onkeydown = ({ key }) => leaked.push(key)</script>`);
  // Until then the scene is inert: it cannot take the focus, so the key would go to the body.
  await hear(page, 'ready');
  await page.getByRole('application').press('ArrowRight');
  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  expect(await page.evaluate(() => window.leaked)).toEqual([]);
});
