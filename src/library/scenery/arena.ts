import type { Model } from '../model.ts';
import { parts, repeat, track, type Parts } from '../modelling/index.ts';
import type { World } from '../world.ts';
import { block, circle, decal, pane, patch, points } from './blocks.ts';
import { PARTY_COLORS } from './bunting.ts';
import { cycle, put, row, set, spot, vary } from './layout.ts';

const TIERS = 7;
const SEATS = ['#4f6ad0', '#3f54b0', '#7c98e8', '#4f6ad0', '#d0587c'] as const;

const stand: Model = {
  parts: parts(
    repeat(TIERS, (tier) => [
      block(['#1c2858', '#34448a'], [0, 0, -tier * 1.2], [13 + tier * 0.5, 1.5 + tier * 0.75, 1.2]),
      row(13, 0.95 + tier * 0.035, (seat) =>
        decal(
          cycle(SEATS, Math.floor(vary(seat + tier * 13) * 5)),
          [0, 1.5 + tier * 0.75, 0.2 - tier * 1.2],
          points(-0.3, 0, 0.3, 0, 0.24, 0.55, -0.24, 0.55),
          { bone: 'seats', glow: 0.15 },
        ),
      ),
    ]),
    row(3, 4.2, (index) => pane(cycle(PARTY_COLORS, index), [0, 0.7, 0.62], [3.9, 0.8], { glow: 0.7 })),
  ),
  bones: { seats: { pivot: [0, 0, 0] } },
  ambient: { seconds: 1.2, tracks: [track('seats', 'y', [0, -0.025])] },
};

const floodlight: Model = {
  parts: parts(
    block('#8a94b8', [0, 0, 0], [0.35, 9, 0.35]),
    block('#2c3458', [0, 8.4, 0.2], [3.4, 1.9, 0.3]),
    [8.9, 9.8].map((y) =>
      row(4, 0.8, (index) =>
        decal('#ffffff', [0, y, 0.4], circle(0.3, 6), { glow: 1.5, halo: index === 1 ? 2.5 : 0 }),
      ),
    ),
  ),
};

export const CHALK = '#f0fff0';

const turf = put(
  'pitch',
  [0, -3.1],
  row(9, 7, () => patch('#45a852', [0, 0.01, 0], [3.5, 40])),
);

/** Floodlit stands round a mown field, with one sport's markings and fittings. */
export const arena = (...fittings: Parts[]): Omit<World, 'places' | 'hints'> => ({
  setting: 'land',
  hour: 'night',
  light: {
    zenith: '#0a1240',
    horizon: '#2c4a94',
    glow: '#bcd8ff',
    key: '#ffffff',
    fill: '#8aa0dc',
    rim: '#c8f0ff',
  },
  visibility: 150,
  sky: { stars: 0.5 },
  ground: { colors: ['#34944a', '#247440'] },
  scenery: [
    {
      name: 'stand',
      model: stand,
      marks: [-100, -80, -60, -40, -20, 0, 20, 40, 60, 80, 100].map((degrees) =>
        spot(Math.sin(degrees / 57.3) * 36, 12 - Math.cos(degrees / 57.3) * 36, 1, -degrees),
      ),
    },
    {
      name: 'floodlight',
      model: floodlight,
      marks: [
        spot(-10, -27, 0.92, 20),
        spot(10, -27, 0.92, -20),
        spot(-33, -10, 1, 55),
        spot(33, -10, 1, -55),
      ],
    },
    set('pitch', [turf, fittings]),
  ],
  particles: [{ count: 90, colors: ['#ffffff', '#ffd23f'], size: 0.07, velocity: [0.3, -0.6, 0] }],
});
