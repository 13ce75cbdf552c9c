import type { Thing } from '../../model.ts';
import { repeat, ring } from '../../modelling/index.ts';
import { PINK, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'park',
  bestYaw: 10,

  parts: repeat(8, (index) =>
    ring(alternate(index, PINK, YELLOW), [0, 0.06, 0], 1, 0.06, { arc: 45, turn: [0, index * 45, 0] }),
  ),
  sockets: { grip: { at: [-1, 0.06, 0] } },
} satisfies Thing;
