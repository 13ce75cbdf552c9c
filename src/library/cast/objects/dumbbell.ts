import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { ACROSS, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['weights', 'hand weight'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'gym',
  bestYaw: 12,
  coat: [INK],
  parts: parts(
    rod(STEEL, [-1.15, 0.55, 0], [1.15, 0.55, 0], 0.09, GLOSSY),
    mirrored(
      puck(INK, [0.6, 0.55, 0], 0.55, 0.24, { turn: ACROSS }),
      puck(RED, [0.85, 0.55, 0], 0.42, 0.22, { turn: ACROSS }),
    ),
  ),
  sockets: { grip: { at: [0, 0.55, 0] } },
} satisfies Thing;
