import type { Thing } from '../../model.ts';
import { ball, cylinder, group, parts, tube } from '../../modelling/index.ts';
import { GLOSSY, LIME, PINE } from '../../plans/props/palette.ts';
import { ACROSS, disc, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['zucchini'],
  category: 'food',
  plan: 'prop',
  metres: 0.24,
  habitat: 'kitchen',
  bestYaw: -25,
  coat: [PINE],
  parts: parts(
    tube(
      PINE,
      [
        [-1.1, 0.42, 0, 0.24],
        [-0.5, 0.31, 0, 0.31],
        [0.2, 0.31, 0, 0.31],
      ],
      GLOSSY,
    ),
    cylinder(PINE, [0.4, 0.31, 0], 0.31, 0.4, { turn: ACROSS }),
    row(6, 0.26, (x, bump) =>
      ball(LIME, [x - 0.25, 0.36 + (bump % 2) * 0.12, 0.29 - (bump % 2) * 0.05], 0.035),
    ),
    [0.6, 0.9, 1.2].map((x, slice) =>
      group(
        { at: [x, 0.31, slice * 0.12], turn: [0, 90 - slice * 30, 0], name: 'slice' },
        disc(PINE, [0, 0, 0], 0.31, 0.08),
        disc('#dff2b4', [0, 0, 0], 0.26, 0.1),
      ),
    ),
  ),
  sockets: { grip: { at: [-0.4, 0.3, 0] } },
} satisfies Thing;
