import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { BLUE, RED, WHITE } from '../../plans/props/palette.ts';
import { corners, tile } from '../../plans/props/solids.ts';

// It has no ropes in front, which would hide whoever is in it.
export default {
  category: 'object',
  plan: 'prop',
  metres: 6,
  habitat: 'gym',
  affords: ['rooted'],
  bestYaw: 0,
  coat: [BLUE],
  parts: parts(
    tile(BLUE, [0, 0.03, 0], [4.2, 0.06, 2.6]),
    corners(rod(RED, [2, 0.1, 1.2], [2, 1.25, 1.2], 0.09, { name: 'post' })),
    [RED, WHITE, BLUE].map((paint, turn) => {
      const y = 1.15 - turn * 0.34;
      return [
        rod(paint, [-2, y, -1.2], [2, y, -1.2], 0.035, { name: 'rope' }),
        mirrored(rod(paint, [2, y, -1.2], [2, y, 1.2], 0.035, { name: 'rope' })),
      ];
    }),
  ),
  sockets: { top: { at: [0, 0.06, 0], width: 2.4 }, inside: { at: [0, 0.06, 0], width: 2.4 } },
} satisfies Thing;
