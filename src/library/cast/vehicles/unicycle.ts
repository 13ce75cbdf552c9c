import type { Thing } from '../../model.ts';
import { ball, mirrored, rod } from '../../modelling/index.ts';
import { INK, RED, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { struts, tile } from '../../plans/props/solids.ts';
import { spokedWheel, wheeled } from '../../plans/wheeled.ts';

export default {
  metres: 1,
  habitat: 'park',
  ...wheeled(
    { axles: [[0, 0.55]], track: 0, wheel: spokedWheel(INK, WHITE) },
    mirrored(
      struts(RED, 0.04, [
        [0.12, 0.55, 0],
        [0.12, 1.15, 0],
        [0, 1.22, 0],
      ]),
    ),
    rod(STEEL, [0, 1.2, 0], [0, 1.6, 0], 0.04),
    ball(RED, [0, 1.65, 0], [0.15, 0.09, 0.3], { name: 'saddle' }),
    [1, -1].map((side) =>
      tile(YELLOW, [side * 0.25, 0.55 + side * 0.18, 0], [0.2, 0.06, 0.14], { name: 'pedal' }),
    ),
  ),
  bestYaw: 70,
  riderAction: 'ride',
  coat: [RED],
  sockets: { seat: { at: [0, 1.72, 0], bone: 'body', width: 0.9 } },
} satisfies Thing;
