import { expect, test } from 'vitest';
import { expectExport } from './exporting.js';
import { testPlaying } from './smoke.js';
import { startWebKit } from './webkit.js';

const rig = testPlaying('webkit', startWebKit, 'page');

test('no video format is offered, since asking about one would crash the page', async () => {
  await rig.open('<pf-clip></pf-clip>');
  const formats = await rig.browser.evaluate(() => document.querySelector('pf-clip').exportFormats());
  expect(formats).toEqual([{ format: 'gif', sound: false }]);
});

test('an exported gif shows the clip', () => expectExport(rig, 'gif'));
