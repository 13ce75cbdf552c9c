import type { Thing } from '../../model.ts';
import { cylinder, group, lathe, rod, tube } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { COCOA, GOLD, INK, WHITE } from '../../plans/props/palette.ts';
import { disc, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['sax'],
  category: 'object',
  plan: 'prop',
  metres: 0.75,
  habitat: 'concert stage',
  affords: ['musical'],
  flat: true,
  bestYaw: 5,
  coat: [GOLD],
  parts: group(
    { gloss: 0.95 },
    tube(GOLD, [
      [-0.7, 2.3, 0, 0.06],
      [-0.32, 2.25, 0, 0.08],
      [-0.18, 1.8, 0, 0.12],
      [-0.18, 0.6, 0, 0.2],
      [0.12, 0.24, 0, 0.23],
      [0.45, 0.55, 0, 0.24],
      [0.52, 0.85, 0, 0.24],
    ]),
    group(
      { at: [0.5, 0.8, 0], turn: [15, 0, -25], name: 'bell' },
      lathe(GOLD, [0, 0, 0], curved([0.24, 0], [0.27, 0.3], [0.5, 0.52])),
      cylinder(COCOA, [0, 0.5, 0], 0.46, 0.02),
    ),
    rod(INK, [-0.7, 2.3, 0], [-0.95, 2.26, 0], 0.06, { name: 'mouthpiece' }),
    row(5, 0.24, (y) => disc(WHITE, [-0.18, 1.25 + y, 0.17 - y * 0.07], 0.08, 0.08, { name: 'key' })),
  ),
  sockets: { grip: { at: [-0.18, 1.2, -0.15] }, spout: { at: [0.7, 1.25, 0.1] } },
} satisfies Thing;
