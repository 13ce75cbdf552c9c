import type { Thing } from '../../model.ts';
import { ball, box, cylinder, group, parts, rod, track } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { BLUE, GLOSSY, GOLD, INK, RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { disc, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['pump', 'bicycle pump', 'bike pump'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'room',
  bestYaw: 8,
  coat: [BLUE],
  parts: parts(
    box(INK, [0, 0.06, 0], [1, 0.12, 0.45]),
    cylinder(BLUE, [0, 0.8, 0], 0.18, 1.45, GLOSSY),
    disc(INK, [0, 0.45, 0.2], 0.24, 0.1),
    disc(WHITE, [0, 0.45, 0.25], 0.18, 0.03, { name: 'gauge' }),
    rod(RED, [0, 0.45, 0.27], [0.1, 0.56, 0.27], 0.02),
    wire(
      INK,
      0.05,
      [
        [0.1, 0.2, 0],
        [0.55, 0.2, 0.1],
        [0.7, 0.75, 0.1],
        [1.1, 0.7, 0.1],
      ],
      { name: 'hose' },
    ),
    ball(GOLD, [1.15, 0.68, 0.1], [0.14, 0.08, 0.08]),
    group(
      { bone: 'plunger' },
      cylinder(STEEL, [0, 1.6, 0], 0.06, 1),
      rod(RED, [-0.45, 2.1, 0], [0.45, 2.1, 0], 0.1, { name: 'handle' }),
    ),
  ),
  ...moving([0, 1.5, 0], 1, track('plunger', 'y', [0, -0.2])),
  sockets: { grip: { at: [0, 1.5, 0] }, spout: { at: [1.25, 0.68, 0.1] } },
} satisfies Thing;
