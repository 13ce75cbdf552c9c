import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { ACROSS, puck } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  habitat: 'gym',
  bestYaw: 0,

  parts: parts(
    rod(STEEL, [-1.9, 0.5, 0], [1.9, 0.5, 0], 0.06, GLOSSY),
    mirrored(
      puck(INK, [1.35, 0.5, 0], 0.5, 0.2, { turn: ACROSS }),
      puck(RED, [1.58, 0.5, 0], 0.38, 0.2, { turn: ACROSS }),
    ),
  ),
  sockets: { grip: { at: [-0.6, 0.5, 0] } },
} satisfies Thing;
