import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, smoothed } from '../../modelling/index.ts';
import { headlight, roadWheel, taillight, wheeled } from '../../plans/wheeled.ts';
import { curved } from '../../plans/props/outlines.ts';
import { INK, RED, WHITE } from '../../plans/props/palette.ts';
import { hoop, sideways, tile, wire } from '../../plans/props/solids.ts';

const FLANK = smoothed([
  [-1.3, 0.28],
  [-1.2, 0.26],
  [1.2, 0.26],
  [1.42, 0.28],
  [1.38, 0.5],
  [0.6, 0.66],
  [-0.6, 0.68],
  [-1.34, 0.7],
]);
const CABIN = curved([0.78, 0.66], [0.25, 1.08], [-0.5, 1.08], [-1.12, 0.68]);
const NEON = '#3df2ff';

export default {
  synonyms: [
    'automobile',
    'sports car',
    'sportscar',
    'supercar',
    'coupe',
    'motorcar',
    'race car',
    'racing car',
    'racecar',
  ],
  metres: 4.4,
  habitat: 'city',
  ...wheeled(
    {
      axles: [
        [0.85, 0.32],
        [-0.8, 0.32],
      ],
      track: 0.58,
      wheel: [roadWheel(), hoop(NEON, [0, 0, 0.38], 0.64, 0.05, { glow: 1.5 })],
    },
    sideways(RED, 0, FLANK, 1.2, { bevel: 0.08 }),
    sideways(['#24407a', '#7cc7f5'], 0, CABIN, 0.96, { bevel: 0.05, gloss: 1, glow: 0.2, name: 'window' }),
    box(RED, [0, 1.11, -0.13], [0.9, 0.08, 0.66], { round: 0.04, name: 'roof' }),
    box(RED, [0, 0.98, -1.28], [1.3, 0.06, 0.28], { turn: [10, 0, 0], round: 0.03, name: 'spoiler' }),
    box(INK, [0, 0.3, 1.45], [0.7, 0.13, 0.1], { name: 'grille' }),
    taillight([0, 0.6, -1.41], 1),
    mirrored(
      [0.85, -0.8].map((z) => ball(RED, [0.48, 0.5, z], [0.2, 0.29, 0.52], { name: 'fender' })),
      wire(RED, 0.04, [
        [0.47, 0.7, 0.76],
        [0.45, 0.98, 0.36],
        [0.44, 1.1, -0.1],
        [0.45, 1.02, -0.6],
        [0.47, 0.72, -1.12],
      ]),
      tile(INK, [0.4, 0.85, -1.24], [0.05, 0.24, 0.12]),
      ball(RED, [0.62, 0.8, 0.45], [0.09, 0.055, 0.05], { name: 'mirror' }),
      tile(WHITE, [0.1, 0.685, 0.98], [0.1, 0.02, 0.6], { turn: [11.5, 0, 0] }),
      tile(NEON, [0.6, 0.24, 0.02], [0.04, 0.04, 0.9], { glow: 2 }),
      group({ at: [0.39, 0.5, 1.43], scale: [1.6, 0.8, 1] }, headlight([0, 0, 0], 0.1)),
    ),
  ),
  coat: [RED],
  sockets: {
    seat: { at: [0, 0.9, -0.12], bone: 'body', width: 0.8 },
    top: { at: [0, 1.15, -0.13], bone: 'body' },
  },
} satisfies Thing;
