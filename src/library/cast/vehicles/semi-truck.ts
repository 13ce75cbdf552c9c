import type { Thing } from '../../model.ts';
import { box, cylinder, mirrored } from '../../modelling/index.ts';
import { RED, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { glazing, headlight, wheeled } from '../../plans/wheeled.ts';

export default {
  synonyms: ['articulated lorry', 'eighteen wheeler', 'big rig', 'tractor trailer'],
  metres: 16,
  habitat: 'highway',
  ...wheeled(
    {
      axles: [
        [1.75, 0.24],
        [0.55, 0.24],
        [0.03, 0.24],
        [-1.2, 0.24],
        [-1.72, 0.24],
      ],
      track: 0.42,
    },
    tile(SLATE, [0, 0.38, 0], [0.7, 0.16, 4]),
    box(RED, [0, 0.86, 1.12], [0.94, 1, 0.72], { round: 0.1, name: 'cab' }),
    box(RED, [0, 0.66, 1.72], [0.74, 0.52, 0.66], { round: 0.1, name: 'hood' }),
    glazing([0, 1.1, 1.3], [0.96, 0.26, 0.4]),
    tile(STEEL, [0, 0.64, 2.05], [0.42, 0.42, 0.04], { name: 'grille' }),
    tile(STEEL, [0, 0.32, 2.05], [1, 0.13, 0.1], { name: 'bumper' }),
    mirrored(
      cylinder(STEEL, [0.5, 1.12, 0.74], 0.05, 1.05, { name: 'exhaust' }),
      headlight([0.31, 0.56, 2.04], 0.07),
    ),
    tile(WHITE, [0, 1.05, -0.76], [1, 1.05, 2.7], { name: 'trailer' }),
    tile(RED, [0, 0.85, -0.76], [1.02, 0.16, 2.6], { name: 'trailer' }),
  ),
  coat: [RED],
  sockets: {
    seat: { at: [0, 1.25, 1.12], bone: 'body', width: 0.7 },
    top: { at: [0, 1.58, -0.7], bone: 'body' },
  },
} satisfies Thing;
