import type { Thing } from '../../model.ts';
import { cone, group, rod } from '../../modelling/index.ts';
import { RED, STEEL, WOOD } from '../../plans/props/palette.ts';
import { FORWARD, radiating, sideways } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  affords: ['pointed'],
  metres: 0.75,
  goal: 'target',
  habitat: 'woods',
  bestYaw: 80,
  coat: [RED],
  parts: group(
    { at: [0, 0.24, 0] },
    rod(WOOD, [0, 0, -1.2], [0, 0, 0.9], 0.045, { name: 'shaft' }),
    cone(STEEL, [0, 0, 0.85], 0.19, 0.48, { sides: 4, turn: FORWARD, gloss: 0.9, name: 'head' }),
    radiating(4, [0, 0, 0], () =>
      sideways(RED, 0, points(-0.6, 0, -0.85, 0.24, -1.3, 0.24, -1.12, 0), 0.03, { name: 'feather' }),
    ),
  ),
  sockets: { grip: { at: [0, 0.24, 0] } },
} satisfies Thing;
