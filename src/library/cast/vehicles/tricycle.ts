import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, rod } from '../../modelling/index.ts';
import { BLUE, RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { struts, wire } from '../../plans/props/solids.ts';
import { roadWheel, wheeled } from '../../plans/wheeled.ts';

export default {
  synonyms: ['trike'],
  metres: 0.9,
  habitat: 'park',
  ...wheeled(
    { axles: [[-0.6, 0.26]], track: 0.48, wheel: roadWheel(WHITE, 0.6) },
    group({ at: [0, 0.48, 0.6], turn: [0, 90, 0], scale: 0.48, name: 'wheel' }, roadWheel(WHITE, 0.35)),
    wire(
      RED,
      0.08,
      [
        [0, 0.3, -0.6],
        [0, 0.7, -0.2],
        [0, 1.02, 0.45],
      ],
      { name: 'frame' },
    ),
    box(RED, [0, 0.3, -0.6], [0.85, 0.08, 0.3]),
    mirrored(
      struts(RED, 0.045, [
        [0.13, 0.48, 0.6],
        [0.13, 1, 0.47],
        [0, 1.35, 0.38],
      ]),
      rod(YELLOW, [0, 1.35, 0.38], [0.42, 1.4, 0.25], 0.05, { name: 'handlebar' }),
    ),
    ball(BLUE, [0, 0.85, -0.25], [0.24, 0.08, 0.28], { name: 'saddle' }),
  ),
  riderAction: 'ride',
  coat: [RED],
  sockets: { seat: { at: [0, 0.92, -0.25], bone: 'body', width: 0.9 } },
} satisfies Thing;
