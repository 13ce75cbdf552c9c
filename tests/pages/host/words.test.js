import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { difference } from '../../support/pixels.js';
import { CLIP, expectPicture, hear, heard, SCRIPT, useHost } from './host.js';

const rig = useHost();
const STRICT = { headers: { 'Content-Security-Policy': "default-src 'self'" } };
const STANDALONE = '<script src="/dist/prompt-flicks.standalone.js"></script>';

const scriptOf = (speech = 'Привет, <b>мир</b>!', writing = 'Feliz año') => ({
  version: 1,
  seed: 7,
  prompt: 'Hello',
  cast: [
    { id: 'cat', thing: 'cat' },
    { id: 'sign', thing: 'sign', text: writing },
  ],
  scenes: [
    {
      world: 'park',
      beats: [
        { who: 'cat', does: 'say', text: speech },
        { does: 'caption', text: 'שלום 🎉', together: true },
      ],
    },
  ],
});

/** Shows a script, and stops in the middle of its speech. */
async function show(page, script) {
  await page.locator('pf-clip').evaluate(async (clip, script) => {
    clip.quality = 'low';
    await clip.show(script);
    const { from, to } = clip.screenplay.shots[0].lines.find(({ as }) => as === 'speech');
    clip.currentTime = (from + to) / 2;
    await clip.stats();
  }, script);
}

async function stillOf(page) {
  const bytes = await page.$eval('pf-clip', async (clip) => {
    const png = await clip.snapshot({ width: 320, height: 180, quality: 'low', plain: true });
    return [...new Uint8Array(await png.arrayBuffer())];
  });
  return PNG.sync.read(Buffer.from(bytes));
}

test('words are fetched only when they are used, and reach stills, screen readers and WebVTT', async () => {
  const page = await rig.host(SCRIPT + CLIP);
  await hear(page, 'ready');
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => /typeset|inscribe/.exec(name) ?? [])
        .sort(),
    );
  expect(await fetched()).toEqual([]);

  await show(page, scriptOf());
  expect(await fetched()).toEqual(['inscribe', 'typeset']);
  expect(await page.locator('pf-clip').ariaSnapshot()).toContain('cat: Привет, <b>мир</b>!');
  const spoken = await page.$eval('pf-clip', async (clip) => {
    const track = Object.assign(document.createElement('track'), {
      src: URL.createObjectURL(await clip.exportCaptions()),
    });
    document.createElement('video').append(track);
    track.track.mode = 'hidden';
    await new Promise((resolve) => (track.onload = resolve));
    return [...track.track.cues].map((cue) => cue.getCueAsHTML().textContent);
  });
  expect(spoken.sort()).toEqual(['Привет, <b>мир</b>!', 'שלום 🎉']);

  const still = await stillOf(page);
  expect(difference(still, await stillOf(page))).toBe(0);
  for (const changed of [scriptOf('Привет, <b>мир</b>?'), scriptOf(undefined, 'Feliz ano')]) {
    await show(page, changed);
    expect(difference(still, await stillOf(page))).toBeGreaterThan(0);
  }
});

test('voices are fetched only for speech with sound on, in playing and in saving', async () => {
  const page = await rig.host(SCRIPT + CLIP);
  await hear(page, 'ready');
  const fetched = [];
  page.context().on('request', (request) => fetched.push(...(/voice-booth/.exec(request.url()) ?? [])));
  const save = (sound) =>
    page.$eval(
      'pf-clip',
      (clip, sound) => clip.exportVideo({ format: 'webm', width: 96, height: 64, fps: 1, sound }),
      sound,
    );
  await save(true);
  await show(page, scriptOf());
  await save(false);
  expect(fetched).toHaveLength(0);
  await save(true);
  expect(fetched).toHaveLength(1);
  await page.$eval('pf-clip', (clip) => (clip.muted = false));
  await expect.poll(() => fetched).toHaveLength(2);
});

test('a bubble and a caption keep clear of the HUD, the title card and each other', async () => {
  const page = await rig.host(SCRIPT + CLIP);
  await page.$eval('pf-clip', (clip) => (clip.inset = { top: 0.1, bottom: 0.2 }));
  await show(page, scriptOf());
  const { height, objects } = await page.$eval('pf-clip', async (clip) => ({
    height: clip.clientHeight,
    objects: await clip.objects(),
  }));
  const edges = ['title card', 'speech bubble', 'caption'].flatMap((name) => {
    const { rect } = objects.find(({ label }) => label === name);
    return [rect.y, rect.y + rect.height];
  });
  const fromTop = [height * 0.1, ...edges, height * 0.8];
  expect(fromTop).toEqual(fromTop.toSorted((a, b) => a - b));
});

test('the standalone file draws the same words on the page, under a strict policy', async () => {
  const pages = [await rig.host(SCRIPT + CLIP, STRICT), await rig.host(STANDALONE + CLIP, STRICT)];
  for (const page of pages) await show(page, scriptOf());
  expect(difference(await expectPicture(pages[0]), await expectPicture(pages[1]))).toBeLessThan(0.5);
  expect(await heard(pages[0], 'violation')).toEqual([]);
});
