import type { Model } from '../model.ts';
import { around, group, lathe, smoothed } from '../modelling/index.ts';
import { decal, points } from '../scenery/blocks.ts';
import { bubbles } from '../scenery/bubbles.ts';
import { crag } from '../scenery/crag.ts';
import { flanks, row, spot, vary } from '../scenery/layout.ts';
import { swaying } from '../scenery/movement.ts';
import type { World } from '../world.ts';

const coral: Model = {
  parts: around(5, (index) =>
    group(
      { turn: [index ? 32 : 0, 0, 0], scale: index ? 0.8 : 1, glow: 0.35 },
      lathe(['#b0407f', '#ff8aa8'], [0, 0, 0], points(0.2, 0, 0.17, 2.3, 0, 2.5), { sides: 5 }),
      lathe(['#b0407f', '#ff8aa8'], [0, 1.1, 0], points(0.13, 0, 0.13, 0.9, 0, 1.05), {
        sides: 4,
        turn: [0, 0, index % 2 ? 45 : -45],
      }),
    ),
  ),
  coat: ['#ff8aa8', '#b0407f'],
  ...swaying(2),
};

const sponge: Model = {
  parts: around(3, (index) =>
    lathe(['#a8642a', '#ffd24a'], [0, 0, 0.35], points(0.2, 0, 0.38, 1.3, 0.26, 1.35, 0, 0.8), {
      sides: 6,
      turn: [12, 0, 0],
      scale: 1 + index * 0.25,
      glow: 0.3,
    }),
  ),
  coat: ['#ffd24a', '#a8642a'],
};

const RIBBON = smoothed(
  points(-0.1, 0, 0.1, 0, 0.7, 1.5, -0.1, 3, 0.6, 4.5, 0, 6.5, 0.05, 4.5, -0.7, 3, 0.1, 1.5),
  1,
);

const kelp: Model = {
  parts: row(3, 0.6, (index) =>
    decal(['#0d6a66', '#5fe08a'], [0, -0.3, index * 0.2], RIBBON, {
      scale: 0.7 + vary(index) * 0.5,
      turn: [0, 0, 7 - index * 7],
    }),
  ),
  ...swaying(6),
};

const REEF = ['#ff8aa8', '#ff9a4a', '#c08aff'] as const;

export default {
  places: [
    'under water',
    'undersea',
    'under the sea',
    'reef',
    'coral reef',
    'seabed',
    'sea floor',
    'ocean floor',
    'deep sea',
    'aquarium',
    'fish tank',
    'atlantis',
    'abyss',
  ],
  hints: ['coral', 'scuba', 'snorkel', 'seaweed', 'kelp', 'submerged', 'shipwreck', 'aquatic'],
  setting: 'underwater',
  hour: 'day',
  light: {
    zenith: '#35c8e0',
    horizon: '#0a64a8',
    glow: '#c8fff4',
    key: '#d8fff6',
    fill: '#3f9fdc',
    rim: '#7dfff0',
  },
  visibility: 38,
  sky: {},
  ground: { colors: ['#5fa8a8', '#1c6898'], hills: 1.5, caustics: 0.35 },
  shafts: 1,
  scenery: [
    {
      name: 'rock',
      model: crag('#123f78', '#3f86b0'),
      marks: [spot(-13, -14, 1.2), spot(14, -16, 1.4, 150)],
      scatter: [{ count: 7, x: [-45, 45], z: [-42, -28], scale: [0.8, 1.8] }],
    },
    {
      name: 'coral',
      model: coral,
      marks: [
        spot(-7.4, -9, 1.5),
        spot(7.6, -9.5, 1.6, 0, REEF[1]),
        spot(-4, -11.6, 1.1, 0, REEF[2]),
        spot(4.2, -12, 1.2),
      ],
      scatter: flanks({ count: 7, x: [5, 22], z: [-20, -1], scale: [0.6, 1.3], tints: REEF }),
    },
    {
      name: 'sponge',
      model: sponge,
      marks: [spot(5.2, -8.6, 0.8), spot(-10, -6, 1, 0, REEF[2])],
      scatter: flanks({
        count: 4,
        x: [5, 18],
        z: [-17, 0],
        scale: [0.6, 1.1],
        tints: ['#ffd24a', '#5ff0d0'],
      }),
    },
    {
      name: 'kelp',
      model: kelp,
      scatter: flanks({ count: 7, x: [4, 24], z: [-26, -13], scale: [0.7, 1.4], yaw: [-25, 25] }),
    },
    bubbles,
  ],
  particles: [{ count: 140, colors: ['#c8fff4'], size: 0.06, velocity: [0.1, 0.4, 0] }],
} satisfies World;
