import type { Thing } from '../../model.ts';
import { lathe, parts } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, GLASS, SAND, SKY, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { puck, row, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.18,
  habitat: 'kitchen',
  affords: ['drinkable'],
  coat: [BLUE],
  parts: parts(
    puck(WHITE, [0, 0.55, 0], 0.39, 1, { glow: 0.35, bone: 'contents', name: 'milk' }),
    puck(SKY, [0, 0.7, 0], 0.44, 1.4, { ...GLASS, opacity: 0.3 }),
    puck(BLUE, [0, 1.48, 0], 0.42, 0.26, { name: 'collar' }),
    lathe(SAND, [0, 1.6, 0], curved([0.3, 0], [0.26, 0.2], [0.08, 0.25], [0.13, 0.5], [0, 0.54]), {
      name: 'teat',
    }),
    row(3, 0.25, (y) => tile(BLUE, [0, 0.7 + y, 0.44], [0.24, 0.04, 0.02])),
  ),
  ...hiddenIn('empty', 'contents', [0, 0.1, 0]),
  sockets: { grip: { at: [0, 0.6, -0.35] }, spout: { at: [0, 2.1, 0] } },
} satisfies Thing;
