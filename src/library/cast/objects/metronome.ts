import type { Thing } from '../../model.ts';
import { box, parts, rod } from '../../modelling/index.ts';
import { swaying } from '../../plans/props/mechanisms.ts';
import { stoppable } from '../../plans/props/moving.ts';
import { BROWN, CREAM, GOLD, INK, WOOD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'room',
  bestYaw: 12,
  coat: [WOOD],
  posedBy: { on: 'start run', off: 'stop' },
  parts: parts(
    box(WOOD, [0, 1, 0], [1.3, 2, 0.9], { taper: [0.3, 0.8], round: 0.04 }),
    tile(CREAM, [0, 1.2, 0.39], [0.66, 1.3, 0.04], { taper: [0.3, 1], turn: [-2.6, 0, 0], name: 'scale' }),
    box(BROWN, [0, 0.22, 0.05], [1.38, 0.44, 1.1]),
    stoppable(
      rod(INK, [0, 0.4, 0.52], [0, 2.05, 0.52], 0.04, { name: 'arm' }),
      box(GOLD, [0, 1.55, 0.52], [0.22, 0.24, 0.12], { taper: [1.5, 1], name: 'weight' }),
    ),
  ),
  ...swaying([0, 0.4, 0.52], 1, 30),
  sockets: { grip: { at: [0, 0.6, -0.4] } },
} satisfies Thing;
