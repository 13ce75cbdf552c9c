import { test } from 'vitest';
import { expectExport } from './exporting.js';
import { testPlaying } from './smoke.js';
import { startWebKit } from './webkit.js';

const rig = testPlaying('webkit', startWebKit);

test('an exported gif shows the clip', () => expectExport(rig, 'gif'));
