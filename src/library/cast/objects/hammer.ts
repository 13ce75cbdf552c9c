import type { Thing } from '../../model.ts';
import { box, group, parts, rod, tube } from '../../modelling/index.ts';
import { RED, STEEL, WOOD } from '../../plans/props/palette.ts';
import { ACROSS, puck } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.33,
  habitat: 'farm',
  bestYaw: 5,
  coat: [RED],
  parts: parts(
    rod(WOOD, [0, 0.2, 0], [0, 1.9, 0], 0.1, { name: 'handle' }),
    rod(RED, [0, 0.14, 0], [0, 0.8, 0], 0.135, { name: 'handle' }),
    group(
      { gloss: 0.8, name: 'head' },
      box(STEEL, [0.05, 1.9, 0], [0.6, 0.36, 0.3]),
      puck(STEEL, [0.5, 1.9, 0], 0.21, 0.3, { turn: ACROSS }),
      tube(STEEL, [
        [-0.2, 1.92, 0, 0.16],
        [-0.52, 1.85, 0, 0.11],
        [-0.76, 1.6, 0, 0.03],
      ]),
    ),
  ),
  sockets: { grip: { at: [0, 0.45, 0] } },
} satisfies Thing;
