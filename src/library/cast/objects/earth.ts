import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { ball, group, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { BLUE, GREEN, WHITE } from '../../plans/props/palette.ts';
import { blot } from '../../plans/props/sky.ts';

/** Longitude, latitude and size, in degrees, of the blots that make up the continents. */
const LAND: Vec3[] = [
  [-105, 50, 19],
  [-88, 40, 13],
  [-135, 63, 11],
  [-72, 54, 10],
  [-101, 24, 8],
  [-88, 14, 5],
  [-64, -3, 14],
  [-50, -12, 12],
  [-62, -26, 10],
  [-68, -42, 6],
  [0, 18, 16],
  [24, 14, 17],
  [25, -8, 13],
  [24, -24, 9],
  [5, 47, 8],
  [28, 54, 13],
  [65, 52, 20],
  [105, 50, 24],
  [78, 22, 10],
  [108, 25, 12],
  [134, -25, 13],
];

export default {
  synonyms: ['planet earth'],
  category: 'object',
  plan: 'prop',
  metres: 12742000,
  habitat: 'space',
  affords: ['rolls'],
  natural: 'float',
  bestYaw: 0,
  coat: [BLUE],
  parts: group(
    { turn: [0, 40, 0], glow: 0.25, bone: 'globe' },
    ball(BLUE, [0, 0, 0], 1, { gloss: 0.6, halo: 1.4, name: 'ocean' }),
    LAND.map(([across, up, size]) => blot(GREEN, [across, up], size, { name: 'land' })),
    [90, -90].map((up) => blot(WHITE, [0, up], 20, { scale: 1.01, name: 'ice' })),
  ),
  ...moving([0, 0, 0], 8, swing('globe', 'yaw', 20)),
  sockets: { top: { at: [0, 1, 0], width: 0.8 } },
} satisfies Thing;
