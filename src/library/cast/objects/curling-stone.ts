import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { RED, STONE } from '../../plans/props/palette.ts';
import { puck, struts } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'snow',
  bestYaw: 0,
  coat: [RED],
  parts: parts(
    puck(STONE, [0, 0.3, 0], 0.8, 0.6, { gloss: 0.8 }),
    puck(RED, [0, 0.62, 0], 0.5, 0.12),
    struts(
      RED,
      0.1,
      [
        [0.3, 0.6, 0],
        [0.3, 1, 0],
        [-0.4, 1, 0],
      ],
      { name: 'handle' },
    ),
  ),
} satisfies Thing;
