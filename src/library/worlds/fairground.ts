import carousel from '../cast/buildings/carousel.ts';
import ferrisWheel from '../cast/buildings/ferris-wheel.ts';
import type { Model } from '../model.ts';
import { around, lathe, parts } from '../modelling/index.ts';
import { block, decal, patch, points } from '../scenery/blocks.ts';
import { landmark } from '../scenery/borrow.ts';
import { treeline } from '../scenery/broadleaf.ts';
import { bunting, PARTY_COLORS } from '../scenery/bunting.ts';
import { put, row, set, spot, underfoot } from '../scenery/layout.ts';
import { outdoors } from '../scenery/outdoors.ts';
import type { World } from '../world.ts';

const bigTop: Model = {
  parts: parts(
    around(14, (index) =>
      lathe(index % 2 ? '#f0404f' : '#fff0dc', [0, 0, 0], points(4, 0, 4, 2.6, 4.5, 2.5, 1.6, 4.4, 0, 6.4), {
        sides: 1,
        arc: 360 / 14,
      }),
    ),
    decal('#ffc85a', [0, 0, 4.05], points(-1, 0, 1, 0, 0, 2.4), { glow: 1, halo: 2 }),
    decal('#ffd23f', [0, 6.3, 0], points(0, 0, 1.2, 0.4, 0, 0.8)),
  ),
};

export default {
  ...outdoors('sunset', 140),
  places: [
    'amusement park',
    'theme park',
    'funfair',
    'carnival',
    'circus',
    'disneyland',
    'boardwalk',
    'county fair',
  ],
  hints: [
    'roller coaster',
    'rollercoaster',
    'carousel',
    'carrousel',
    'merry go round',
    'ferris wheel',
    'cotton candy',
    'festival',
    'parade',
  ],
  light: {
    zenith: '#2c2470',
    horizon: '#f0789a',
    glow: '#ffd36e',
    key: '#ffe6cc',
    fill: '#9a88d8',
    rim: '#ffd36e',
  },
  sky: { stars: 0.3, clouds: 0.25 },
  ground: { colors: ['#7c5c90', '#3c3070'], reflection: 0.15 },
  scenery: [
    {
      name: 'confetti',
      model: {
        parts: around(3, (index) =>
          patch('#ffffff', [0, 0.02, 0.4 + index * 0.3], [0.16, 0.1], { glow: 0.4 }),
        ),
        coat: ['#ffffff'],
      },
      scatter: underfoot(50, [0.9, 1.4], PARTY_COLORS),
    },
    landmark('ferris wheel', ferrisWheel, spot(-9, -30, 11, 15)),
    landmark('carousel', carousel, spot(7.8, -15, 6)),
    {
      name: 'big top',
      model: bigTop,
      marks: [
        spot(14, -30, 1.5, -20),
        spot(-11.5, -12, 0.62, 30),
        spot(-24, -14, 1.1, 50),
        spot(25, -12, 0.9, -50),
      ],
    },
    set(
      'bunting',
      put(
        'bunting',
        [0, -17],
        bunting(34, 10.4, 0.8),
        row(2, 30.4, () => block('#fff0dc', [0, 0, 0], [0.16, 10.6, 0.16])),
      ),
    ),
    treeline(-50, '#34246a', '#6a3f8a'),
  ],
  particles: [{ count: 120, colors: PARTY_COLORS, size: 0.09, velocity: [0.3, -0.5, 0] }],
} satisfies World;
