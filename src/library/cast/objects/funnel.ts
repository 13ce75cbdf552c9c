import type { Thing } from '../../model.ts';
import { group, lathe, ring } from '../../modelling/index.ts';
import { GLOSSY, ORANGE, YELLOW } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'kitchen',
  coat: [ORANGE],
  parts: group(
    GLOSSY,
    lathe(
      ORANGE,
      [0, 0, 0],
      points(0.09, 0, 0.17, 0.7, 0.82, 1.5, 0.82, 1.66, 0.76, 1.66, 0.74, 1.5, 0, 0.75),
    ),
    ring(YELLOW, [0, 1.66, 0], 0.8, 0.05),
  ),
  sockets: { grip: { at: [0, 1.2, -0.5] }, inside: { at: [0, 1.2, 0], width: 1 }, spout: { at: [0, 0, 0] } },
} satisfies Thing;
