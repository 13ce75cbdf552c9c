import type { Thing, Vec2 } from '../../model.ts';
import { group, mirrored } from '../../modelling/index.ts';
import { INK, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { sideways, tile } from '../../plans/props/solids.ts';
import { headlight, roadWheel, taillight, wheeled } from '../../plans/wheeled.ts';

const FLANK: Vec2[] = [
  [-1.45, 0.2],
  [1.55, 0.17],
  [1.6, 0.3],
  [0.8, 0.56],
  [-0.6, 0.62],
  [-1.5, 0.64],
];
const CANOPY: Vec2[] = [
  [-1.2, 0.6],
  [0.88, 0.52],
  [0.15, 0.88],
  [-0.42, 0.89],
];

export default {
  synonyms: ['hypercar'],
  metres: 4.6,
  habitat: 'highway',
  ...wheeled(
    {
      axles: [
        [0.92, 0.3],
        [-0.92, 0.32],
      ],
      track: 0.64,
      wheel: roadWheel(STEEL, 0.9),
    },
    sideways(YELLOW, 0, FLANK, 1.32, { bevel: 0.05 }),
    sideways(['#141c3a', '#4f8fd0'], 0, CANOPY, 1, { bevel: 0.03, gloss: 1, glow: 0.2, name: 'window' }),
    tile(YELLOW, [0, 0.915, -0.14], [1.04, 0.04, 0.62], { name: 'roof' }),
    tile(INK, [0, 0.93, -1.42], [1.5, 0.05, 0.3], { turn: [8, 0, 0], name: 'spoiler' }),
    tile(INK, [0, 0.2, 1.58], [1.3, 0.1, 0.16], { name: 'grille' }),
    taillight([0, 0.52, -1.54], 1.1),
    mirrored(
      tile(INK, [0.45, 0.78, -1.38], [0.05, 0.28, 0.12], { name: 'spoiler' }),
      sideways(
        INK,
        0.7,
        [
          [-0.52, 0.26],
          [0.3, 0.3],
          [-0.52, 0.54],
        ],
        0.04,
        { name: 'vent' },
      ),
      tile(YELLOW, [0.62, 0.68, 0.42], [0.18, 0.06, 0.08], { name: 'mirror' }),
      group({ at: [0.46, 0.41, 1.4], turn: [-70, 0, 20], scale: [1.9, 1, 0.6] }, headlight([0, 0, 0], 0.09)),
    ),
  ),
  coat: [YELLOW],
  sockets: {
    seat: { at: [0, 0.72, -0.12], bone: 'body', width: 0.8 },
    top: { at: [0, 0.94, -0.14], bone: 'body' },
  },
} satisfies Thing;
