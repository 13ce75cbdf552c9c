import { expect, test } from 'vitest';
import { CLIP, hear, heard, SCRIPT, useHost } from './host.js';

const rig = useHost(['--disable-gpu', '--disable-software-rasterizer', '--disable-3d-apis']);

test.each([CLIP, '<prompt-flicks></prompt-flicks>'])(
  'with no WebGL, %s says so and its promises settle',
  async (markup) => {
    const page = await rig.host(SCRIPT + markup);
    expect(await hear(page, 'clip-error')).toMatchObject([{ code: 'no-webgl' }]);
    await page.getByRole('alert').filter({ hasText: 'needs WebGL 2' }).first().waitFor();
    const codes = await page.$eval('body > :last-child', async (element) => {
      const calls = [
        element.objects(),
        element.stats(),
        element.snapshot(),
        element.exportVideo({ format: 'gif' }),
      ];
      return (await Promise.allSettled(calls)).map(({ reason }) => reason.code);
    });
    expect(codes).toEqual(Array(4).fill('no-webgl'));
    expect(await heard(page, 'ready')).toEqual([]);
    expect(page.errors).toEqual([]);
  },
);
