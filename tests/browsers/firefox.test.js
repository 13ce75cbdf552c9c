import { test } from 'vitest';
import { expectExport } from './exporting.js';
import { startFirefox } from './firefox.js';
import { testPlaying } from './smoke.js';

const rig = testPlaying('firefox', startFirefox, 'worker');

test.each(['mp4', 'webm', 'gif'])('an exported %s shows the clip', (format) => expectExport(rig, format));
