import type { Thing } from '../../model.ts';
import { box, mirrored, parts, rod, slab, starOutline } from '../../modelling/index.ts';
import { INK, ORANGE, PURPLE, SLATE, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { disc, FORWARD, puck, sideways, tile } from '../../plans/props/solids.ts';
import { glazing, headlight, wheeled } from '../../plans/wheeled.ts';

const TYRE = parts(
  puck(INK, [0, 0, 0], 0.92, 0.85, { turn: FORWARD }),
  slab(INK, [0, 0, 0], starOutline(16, 1.02, 0.86), 0.7),
  disc(YELLOW, [0, 0, 0], 0.45, 0.9),
);

export default {
  metres: 5,
  habitat: 'stadium',
  ...wheeled(
    {
      axles: [
        [0.88, 0.6],
        [-0.88, 0.6],
      ],
      track: 0.72,
      wheel: TYRE,
    },
    [0.88, -0.88].map((z) => [
      tile(SLATE, [0, 0.6, z], [1.2, 0.14, 0.14], { name: 'axle' }),
      mirrored(rod(YELLOW, [0.3, 0.6, z], [0.3, 1.25, z * 0.5], 0.06, { name: 'spring' })),
    ]),
    box(PURPLE, [0, 1.48, 0], [1.15, 0.48, 2.4], { round: 0.12 }),
    glazing([0, 1.9, 0], [1.02, 0.42, 1], { taper: [0.88, 0.72] }),
    box(PURPLE, [0, 2.13, 0], [0.96, 0.09, 0.8], { name: 'roof' }),
    tile(STEEL, [0, 1.42, 1.2], [0.5, 0.26, 0.05], { name: 'grille' }),
    sideways(
      ORANGE,
      0,
      [
        [1.05, 1.34],
        [1.05, 1.6],
        [0.2, 1.63],
        [0.55, 1.53],
        [-0.4, 1.48],
        [0.5, 1.42],
        [0.1, 1.33],
      ],
      1.17,
      { name: 'flames' },
    ),
    mirrored(headlight([0.4, 1.52, 1.19], 0.1)),
  ),
  coat: [PURPLE],
  sockets: { seat: { at: [0, 1.95, 0], bone: 'body', width: 0.8 }, top: { at: [0, 2.18, 0], bone: 'body' } },
} satisfies Thing;
