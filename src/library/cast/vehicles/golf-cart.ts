import type { Thing } from '../../model.ts';
import { box, mirrored, rod } from '../../modelling/index.ts';
import { CREAM, GREEN, INK, SLATE, WHITE } from '../../plans/props/palette.ts';
import { corners, hoop, tile } from '../../plans/props/solids.ts';
import { headlight, wheeled } from '../../plans/wheeled.ts';

export default {
  metres: 2.4,
  habitat: 'golf course',
  ...wheeled(
    {
      axles: [
        [0.72, 0.25],
        [-0.68, 0.25],
      ],
      track: 0.52,
    },
    tile(SLATE, [0, 0.3, 0], [1, 0.12, 2]),
    box(WHITE, [0, 0.58, 0.78], [1.05, 0.5, 0.55], { round: 0.18 }),
    box(WHITE, [0, 0.55, -0.55], [1.05, 0.45, 0.95]),
    box(CREAM, [0, 0.98, -0.6], [0.95, 0.5, 0.14], { name: 'seat' }),
    corners(rod(INK, [0.47, 0.75, 0.72], [0.47, 1.85, 0.66], 0.03)),
    box(GREEN, [0, 1.88, 0], [1.15, 0.1, 1.7], { name: 'roof' }),
    hoop(INK, [0, 1, 0.42], 0.16, 0.03),
    mirrored(headlight([0.3, 0.62, 1.05], 0.08)),
  ),
  coat: [WHITE],
  sockets: {
    seat: { at: [0, 0.78, -0.25], bone: 'body', width: 0.62 },
    top: { at: [0, 1.93, 0], bone: 'body' },
  },
} satisfies Thing;
