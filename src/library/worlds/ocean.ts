import type { Model } from '../model.ts';
import { parts, repeat, ring, slab, smoothed, swing } from '../modelling/index.ts';
import { decal, lump, points } from '../scenery/blocks.ts';
import { bubbles } from '../scenery/bubbles.ts';
import { flanks, spot } from '../scenery/layout.ts';
import { CYAN, MAGENTA, neonDust } from '../scenery/neon.ts';
import { PLATEAU_RADIUS } from '../scenery/plateau.ts';
import type { World } from '../world.ts';

const SWELL = {
  seconds: 3.2,
  tracks: [
    swing('root', 'y', 0.12, { middle: -0.08 }),
    swing('root', 'roll', 5, { delay: 0.25 }),
    swing('root', 'stretch', 0.1),
  ],
};

const CURL = points(-5, -1, 3.4, -1, 1.6, 0.3, 0.5, 1.3, 0.8, 2.3, 2.3, 1.9, 1.8, 3.3, -0.4, 3.4, -2, 1);

const breaker: Model = {
  parts: parts(
    slab('#c8f8ff', [0, 0.22, 0], smoothed(CURL), 0.5, { glow: 0.9, scale: [1.05, 1, 1] }),
    slab(['#062478', '#14a8f0'], [0, 0, 0], smoothed(CURL), 0.9, { glow: 0.4, gloss: 0.8 }),
    decal(['#051c60', '#0c68d0'], [0.1, -0.35, 0.47], smoothed(CURL), { glow: 0.4, scale: [0.78, 0.92, 1] }),
    repeat(3, (index) =>
      lump('#d8fbff', [2.3 + index * 0.22, 2.2 - index * 0.45, 0], 0.16 - index * 0.04, {
        sides: 4,
        glow: 1,
      }),
    ),
  ),
  ambient: SWELL,
};

const crest: Model = {
  parts: [ring(CYAN, [0, -1.25, 0], 2, 0.07, { arc: 110, sides: 6, turn: [-90, 0, 0], glow: 1.4 })],
  coat: [CYAN],
  ambient: { ...SWELL, tracks: [swing('root', 'y', 0.35), swing('root', 'roll', 7, { delay: 0.25 })] },
};

export default {
  order: 2,
  places: ['sea', 'seascape', 'atlantic', 'pacific', 'high seas'],
  hints: ['water', 'wave', 'fish', 'storm', 'tsunami', 'tide', 'nautical'],
  setting: 'water',
  hour: 'night',
  light: {
    zenith: '#020720',
    horizon: '#0a2f66',
    glow: '#5fd4ff',
    key: '#d2f1ff',
    fill: '#3566c4',
    rim: CYAN,
  },
  visibility: 130,
  sky: { stars: 0.7, clouds: 0.3, disc: 2.6, nebula: ['#0f6fb0', '#4a2aa8'] },
  ground: { colors: ['#07324f', '#031238'], radius: PLATEAU_RADIUS, waves: 0.32, reflection: 0.7 },
  scenery: [
    {
      name: 'wave',
      model: breaker,
      marks: [spot(-9.6, -13, 1.35, 8), spot(11, -17, 1.3, -8), spot(-6, -25), spot(5.5, -28)],
      scatter: [
        { count: 6, x: [-45, 45], z: [-55, -28], scale: [0.6, 1.1], yaw: [-15, 15] },
        ...flanks({ count: 2, x: [20, 36], z: [-20, -2], scale: [0.7, 1.2], yaw: [-25, 25] }),
      ],
    },
    {
      name: 'wave',
      model: crest,
      scatter: [
        {
          count: 18,
          x: [-28, 28],
          z: [-34, -9],
          scale: [0.6, 1.1],
          yaw: [-15, 15],
          tints: [CYAN, '#4f8dff'],
        },
        ...flanks({ count: 3, x: [8.5, 14], z: [-7, 3], scale: [0.5, 0.8], yaw: [-15, 15] }),
      ],
    },
    bubbles,
  ],
  particles: [neonDust([0.2, 0.35, 0], [CYAN, '#7dffe0', MAGENTA])],
} satisfies World;
