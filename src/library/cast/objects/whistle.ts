import type { Thing } from '../../model.ts';
import { box, group, ring } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { ACROSS, puck, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.08,
  habitat: 'stadium',
  bestYaw: 65,
  coat: [STEEL],
  affords: ['musical'],
  parts: group(
    GLOSSY,
    puck(STEEL, [0, 0.55, 0.35], 0.55, 0.6, { turn: ACROSS }),
    box(STEEL, [0, 0.94, -0.35], [0.6, 0.3, 1.4]),
    tile(INK, [0, 1.08, 0.1], [0.42, 0.06, 0.24]),
    ring(RED, [0, 0.45, 1.05], 0.24, 0.055, { turn: ACROSS }),
  ),
  sockets: { grip: { at: [0, 0.5, 0.3] }, spout: { at: [0, 1.1, 0.1] } },
} satisfies Thing;
