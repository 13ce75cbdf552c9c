import type { Thing } from '../../model.ts';
import { parts, ring, slab, starOutline } from '../../modelling/index.ts';
import { RED } from '../../plans/props/palette.ts';
import { FORWARD } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  coat: [RED],
  parts: parts(
    ring(RED, [0, 0.05, 0], 0.44, 0.06),
    slab(RED, [0, 0.05, 0], starOutline(5, 0.33, 0.14), 0.1, { turn: FORWARD }),
  ),
} satisfies Thing;
