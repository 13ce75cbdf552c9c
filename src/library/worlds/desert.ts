import type { Model } from '../model.ts';
import { lathe, swing, tube } from '../modelling/index.ts';
import { lump, points } from '../scenery/blocks.ts';
import { ripples } from '../scenery/ground-cover.ts';
import { flanks, spot, underfoot } from '../scenery/layout.ts';
import { MAGENTA, neonDust, YELLOW } from '../scenery/neon.ts';
import { lowland, PLATEAU_RADIUS } from '../scenery/plateau.ts';
import { boulder, mesa } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

const dune: Model = {
  parts: [
    lathe(['#451c48', '#e0844a'], [0, -0.2, 0], points(1, 0, 0.7, 0.25, 0.35, 0.8, 0.15, 0.97, 0, 1), {
      sides: 10,
      scale: [8, 1.9, 4],
      glow: 0.18,
    }),
  ],
  ambient: { seconds: 2, tracks: [swing('root', 'glow', 0.6), swing('root', 'stretch', 0.025)] },
};

const SKIN = ['#0b4a50', '#2fd09a'] as const;

const cactus: Model = {
  parts: [
    lathe(SKIN, [0, -0.4, 0], points(0.42, 0, 0.48, 4.2, 0.32, 4.65, 0, 4.8), { sides: 7 }),
    tube(SKIN, [
      [0, 1.6, 0, 0.27],
      [1, 1.8, 0, 0.3],
      [1.2, 3.2, 0, 0.28],
    ]),
    tube(SKIN, [
      [0, 2.2, 0, 0.25],
      [-0.9, 2.4, 0, 0.27],
      [-1.1, 3.6, 0, 0.25],
    ]),
    lump(MAGENTA, [0, 4.45, 0], [0.24, 0.16, 0.24], { sides: 5, glow: 1.2, halo: 0.9 }),
  ],
};

export default {
  order: 5,
  places: ['sahara', 'dune', 'oasis', 'wild west', 'outback', 'mojave'],
  hints: ['sand', 'cactus', 'sandstorm', 'mirage', 'tumbleweed', 'egypt', 'arid'],
  setting: 'land',
  hour: 'night',
  light: {
    zenith: '#0a0628',
    horizon: '#5e1c54',
    glow: '#ff9a3c',
    key: '#ffd9a8',
    fill: '#6a48a8',
    rim: '#ffb13c',
  },
  visibility: 120,
  sky: { stars: 0.8, disc: 4.5, nebula: ['#7a1f68', '#2a1878'] },
  ground: { colors: ['#8a5444', '#341844'], radius: PLATEAU_RADIUS, hills: 1 },
  ridges: [
    { color: '#5a1f52', distance: 90, height: 4, jagged: 0 },
    { color: '#3f1650', distance: 140, height: 9, jagged: 0.25 },
  ],
  scenery: [
    lowland('#341844'),
    ripples('sand ripple', '#bc7850'),
    {
      name: 'dune',
      model: dune,
      marks: [spot(-14, -15, 1.1, 15), spot(13, -18, 1.3, -12), spot(-2, -27, 1.2)],
      scatter: flanks({ count: 5, x: [14, 48], z: [-44, -14], scale: [0.9, 1.6], yaw: [-25, 25] }),
    },
    {
      name: 'cactus',
      model: cactus,
      marks: [
        spot(-9, -8, 1.25, 15),
        spot(8.6, -9, 1.35, 170),
        spot(-4.6, -13, 0.85),
        spot(4.8, -14, 0.7, 190),
      ],
      scatter: flanks({ count: 4, x: [11, 32], z: [-30, -4], scale: [0.6, 1.1], yaw: [-30, 30] }),
    },
    {
      name: 'mesa',
      model: mesa('#4a1a4a', '#8a3050', '#d9684a'),
      marks: [
        spot(17, -52, 1.4),
        spot(2, -80, 1.7, 170),
        spot(-38, -58, 1.3, 150),
        spot(52, -40, 1.5, 40),
        spot(-58, -26, 1.4),
      ],
    },
    {
      name: 'rock',
      model: boulder('#4a2044', '#c4705a'),
      scatter: [
        ...underfoot(14, [0.1, 0.22]),
        ...flanks({ count: 3, x: [8, 16], z: [-12, 1], scale: [0.4, 0.9] }),
      ],
    },
  ],
  particles: [neonDust([0.9, 0.05, 0], [YELLOW, '#ff9a3c', MAGENTA])],
} satisfies World;
