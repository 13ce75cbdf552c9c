import type { Thing } from '../../model.ts';
import { box, mirrored, rod } from '../../modelling/index.ts';
import { GOLD, INK, NAVY, STEEL, WHITE } from '../../plans/props/palette.ts';
import { disc, row, struts, tile } from '../../plans/props/solids.ts';
import { roadWheel, wheeled } from '../../plans/wheeled.ts';

export default {
  synonyms: ['mars rover', 'moon buggy'],
  metres: 2.8,
  habitat: 'mars',
  ...wheeled(
    {
      axles: [
        [0.8, 0.27],
        [0, 0.27],
        [-0.8, 0.27],
      ],
      track: 0.7,
      wheel: roadWheel(GOLD, 1),
    },
    box(WHITE, [0, 0.78, 0], [1, 0.42, 1.6]),
    mirrored(
      struts(STEEL, 0.045, [
        [0.54, 0.27, 0.8],
        [0.54, 0.72, 0.35],
        [0.54, 0.27, 0],
        [0.54, 0.72, -0.4],
        [0.54, 0.27, -0.8],
      ]),
    ),
    row(3, 0.56, (x) => tile(NAVY, [x, 1.03, -0.3], [0.52, 0.05, 1], { name: 'solar panel' })),
    rod(STEEL, [0, 1, 0.55], [0, 1.6, 0.55], 0.06),
    box(WHITE, [0, 1.72, 0.58], [0.6, 0.3, 0.3], { name: 'camera' }),
    mirrored(disc(INK, [0.15, 1.72, 0.74], 0.1, 0.06)),
  ),
  bestYaw: 50,
  coat: [WHITE],
  sockets: {
    seat: { at: [0, 1.08, -0.3], bone: 'body', width: 0.8 },
    top: { at: [0, 1.06, -0.3], bone: 'body', width: 0.8 },
  },
} satisfies Thing;
