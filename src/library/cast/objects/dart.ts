import type { Thing } from '../../model.ts';
import { around, cone, group, rod, slab } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { GLOSSY, GOLD, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { FORWARD } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'room',
  affords: ['pointed'],
  bestYaw: 80,
  coat: [RED],
  parts: group(
    { at: [0, 0.35, 0], turn: FORWARD },
    cone(STEEL, [0, 0.55, 0], 0.05, 0.5, { name: 'point' }),
    rod(GOLD, [0, 0, 0], [0, 0.55, 0], 0.11, GLOSSY),
    rod(INK, [0, -0.7, 0], [0, 0, 0], 0.05),
    around(2, (index) =>
      slab(RED, [0, -1, 0], symmetric(points(0, 0.1, 0.35, 0, 0.33, 0.35, 0, 0.7)), 0.03, {
        turn: [0, index * 90, 0],
        name: 'flight',
      }),
    ),
  ),
  sockets: { grip: { at: [0, 0.35, 0.2] }, spout: { at: [0, 0.35, 1] } },
} satisfies Thing;
