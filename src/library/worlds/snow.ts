import type { Model } from '../model.ts';
import { group, repeat, revolve } from '../modelling/index.ts';
import { decal, lump, pane, points } from '../scenery/blocks.ts';
import { ripples } from '../scenery/ground-cover.ts';
import { flanks, spot } from '../scenery/layout.ts';
import { crossing } from '../scenery/movement.ts';
import { CYAN, MAGENTA, neonDust } from '../scenery/neon.ts';
import { pine, pineRow } from '../scenery/pine.ts';
import { lowland, PLATEAU_RADIUS } from '../scenery/plateau.ts';
import { crystal } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

const snowflake: Model = {
  parts: repeat(6, (arm) =>
    group(
      { turn: [0, 0, arm * 60], glow: 1.2 },
      pane('#eaf8ff', [0, 0.5, 0], [0.11, 1]),
      decal('#eaf8ff', [0, 0.45, 0], points(0, 0, 0.3, 0.36, 0, 0.17, -0.3, 0.36)),
    ),
  ),
  ambient: { seconds: 1.5, tracks: [revolve('root', 'roll', {}, 60)] },
};

const drift: Model = {
  parts: [lump(['#6f94d6', '#e4f2ff'], [0, 0, 0], [2.6, 0.8, 1.7], { sides: 8, faceted: false })],
};

export default {
  order: 6,
  places: [
    'alaska',
    'siberia',
    'iceland',
    'greenland',
    'lapland',
    'winter',
    'arctic',
    'antarctica',
    'tundra',
    'glacier',
    'north pole',
    'south pole',
    'ski slope',
    'snowfield',
    'ice rink',
  ],
  hints: [
    'ice',
    'iceberg',
    'blizzard',
    'snowstorm',
    'frost',
    'frozen',
    'aurora',
    'northern lights',
    'christmas',
    'ski',
    'snowboard',
  ],
  setting: 'land',
  hour: 'night',
  light: {
    zenith: '#030a26',
    horizon: '#12295e',
    glow: '#9fe4ff',
    key: '#e6f4ff',
    fill: '#6a80c0',
    rim: '#8ff0ff',
  },
  visibility: 110,
  sky: { stars: 0.9, nebula: ['#12a884', '#6a28b8'] },
  ground: { colors: ['#8ca4d4', '#24387c'], radius: PLATEAU_RADIUS, hills: 1.2, reflection: 0.12 },
  ridges: [
    { color: '#1d3a7c', peak: '#bcd9ff', distance: 100, height: 10, jagged: 0.9 },
    { color: '#16295f', peak: '#7fa4ea', distance: 150, height: 18, jagged: 1 },
  ],
  scenery: [
    lowland('#24387c'),
    ripples('snow ripple', '#b8ccf0'),
    {
      name: 'snowflake',
      model: snowflake,
      scatter: [
        {
          count: 44,
          x: [-12, 12],
          y: [5, 6.5],
          z: [-14, -5],
          anywhere: true,
          scale: [0.2, 0.42],
          yaw: [-25, 25],
          path: crossing([0, -11, 0]),
        },
      ],
    },
    {
      name: 'ice crystal',
      model: crystal('#1f56c4', '#5ad8ff', 0.45),
      marks: [
        spot(-8.8, -8, 1.4),
        spot(8.8, -8.5, 1.6, 170),
        spot(-4.4, -12, 0.9, 30, '#b878ff'),
        spot(4.4, -12.5, 0.8),
      ],
      scatter: flanks({
        count: 4,
        x: [9, 24],
        z: [-22, -1],
        scale: [0.6, 1.3],
        tints: ['#5ad8ff', '#b878ff'],
      }),
    },
    {
      name: 'tree',
      model: pine('#123f63', '#eef7ff', '#2a2a4d'),
      marks: [spot(-13.5, -12, 1.2), spot(14.5, -13, 1.3), spot(-7, -22, 1.2), spot(7.4, -25, 1.35)],
      scatter: flanks({ count: 8, x: [8, 34], z: [-32, -14], scale: [0.65, 1.15] }),
    },
    {
      name: 'tree row',
      model: pineRow('#14346b', '#a8c8f5'),
      marks: [-44, -22, 24, 46].map((x) => spot(x, Math.abs(x) * 0.4 - 56, 0.9, -x)),
    },
    {
      name: 'snowdrift',
      model: drift,
      scatter: flanks({ count: 6, x: [9, 26], z: [-20, 3], scale: [0.6, 1.3] }),
    },
  ],
  particles: [
    { count: 260, colors: ['#ffffff'], size: 0.09, velocity: [0.3, -1.4, 0] },
    { ...neonDust([0.2, -0.3, 0], [CYAN, MAGENTA]), count: 80 },
  ],
} satisfies World;
