import type { Thing } from '../../model.ts';
import { cylinder, group, lathe } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { NAVY, RED, WOOD } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'ballpark',
  bestYaw: 5,
  coat: [WOOD],
  parts: group(
    { turn: [0, 0, -24], gloss: 0.6 },
    lathe(WOOD, [0, 0, 0], curved([0.07, 0], [0.07, 0.9], [0.21, 1.7], [0.23, 2.5], [0.14, 2.6], [0, 2.6]), {
      name: 'barrel',
    }),
    puck(WOOD, [0, 0.03, 0], 0.14, 0.1, { name: 'knob' }),
    cylinder(NAVY, [0, 0.42, 0], 0.088, 0.68, { name: 'handle' }),
    cylinder(RED, [0, 1.5, 0], [0.17, 0.19], 0.12),
  ),
  sockets: { grip: { at: [0.14, 0.32, 0] } },
} satisfies Thing;
