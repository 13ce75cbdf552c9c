import type { Thing } from '../../model.ts';
import { around, box, group, mirrored, parts, ring } from '../../modelling/index.ts';
import { glazing } from '../../plans/wheeled.ts';
import { pennant } from '../../plans/props/architecture.ts';
import { hull } from '../../plans/props/boats.ts';
import { BLUE, INK, ORANGE, RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { ACROSS, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['motorboat'],
  category: 'vehicle',
  plan: 'prop',
  metres: 7,
  habitat: 'ocean',
  natural: 'sail',
  bestYaw: 62,
  riderAction: 'sit',
  coat: [RED],
  parts: parts(
    hull(RED, WHITE, [1.25, 0.6, 2.8]),
    box(WHITE, [0, 0.38, 0.25], [0.8, 0.76, 0.85], { name: 'cabin' }),
    glazing([0, 0.52, 0.3], [0.83, 0.26, 0.5]),
    glazing([0, 0.52, 0.62], [0.56, 0.26, 0.14]),
    box(BLUE, [0, 0.8, 0.27], [0.96, 0.1, 1.05], { round: 0.05, name: 'roof' }),
    puck(YELLOW, [0, 1.02, 0.1], 0.15, 0.42, { name: 'funnel' }),
    puck(INK, [0, 1.22, 0.1], 0.16, 0.1),
    mirrored(
      group(
        { at: [0.68, -0.14, -0.35], turn: ACROSS, name: 'lifebelt' },
        ring(WHITE, [0, 0, 0], 0.17, 0.06),
        around(4, () => ring(ORANGE, [0, 0, 0], 0.17, 0.066, { arc: 36 })),
      ),
    ),
    pennant(BLUE, [0, 0, -1.3], 0.6),
  ),
  sockets: {
    seat: { at: [0, 0.12, -0.72], width: 0.9 },
    inside: { at: [0, 0.03, -0.72], width: 0.9 },
    top: { at: [0, 0.03, -0.72], width: 0.9 },
  },
} satisfies Thing;
