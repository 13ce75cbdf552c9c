import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { COATINGS, MATERIALS } from '../../../src/screenplay/terms.ts';
import { countColors } from '../../support/pixels.js';
import { CLIP, hear, SCRIPT, useHost } from './host.js';

const rig = useHost();

async function stillOf(page, finishes, quality) {
  const cast = finishes.map((finish, turn) => ({ id: `cube ${turn}`, thing: 'cube', finish }));
  const bytes = await page.locator('pf-clip').evaluate(
    async (clip, [cast, quality]) => {
      await clip.show({ version: 1, seed: 7, cast, scenes: [{ backdrop: 'black' }] });
      const png = await clip.snapshot({ width: 320, height: 180, quality, plain: true });
      return [...new Uint8Array(await png.arrayBuffer())];
    },
    [cast, quality],
  );
  return PNG.sync.read(Buffer.from(bytes));
}

test('a pattern is fetched only when it is used, and is drawn at the low tier', async () => {
  const page = await rig.host(SCRIPT + CLIP);
  await hear(page, 'ready');
  const isFetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /\/shader-/.test(name)));
  const plain = await stillOf(page, ['plain'], 'low');
  expect(await isFetched()).toBe(false);
  expect(countColors(await stillOf(page, ['marble'], 'low'))).toBeGreaterThan(countColors(plain));
  expect(await isFetched()).toBe(true);
});

test('every finish compiles', async () => {
  const page = await rig.host(SCRIPT + CLIP);
  await hear(page, 'ready');
  const finishes = [...MATERIALS, ...COATINGS].filter((finish) => !/^(plain|neon)$/.test(finish));
  // A shader that fails draws nothing, which leaves only the backdrop.
  while (finishes.length > 0)
    expect(countColors(await stillOf(page, finishes.splice(0, 12), 'high'))).toBeGreaterThan(20);
});
