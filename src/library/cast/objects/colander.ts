import type { Thing } from '../../model.ts';
import { around, cylinder, group, lathe, mirrored, onBall, ring } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { GLOSSY, INK, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';

export default {
  synonyms: ['sieve', 'strainer'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  bestYaw: 5,
  coat: [YELLOW],
  parts: group(
    GLOSSY,
    cylinder(YELLOW, [0, 0.1, 0], [0.5, 0.4], 0.2),
    lathe(YELLOW, [0, 1, 0], [...arcOf([0, 0], [1, 0.85], -90, 0), ...arcOf([0, 0], [0.94, 0.78], 0, -90)]),
    ring(STEEL, [0, 1, 0], 0.98, 0.05),
    mirrored(ring(STEEL, [1.15, 0.98, 0], 0.22, 0.05, { name: 'handle' })),
    [-14, -30, -46].map((up) =>
      around(14, () =>
        onBall([0, 1, 0], [1, 0.85, 1], [up * 0.8, up], disc(INK, [0, 0, 0], 0.055, 0.03, { name: 'hole' })),
      ),
    ),
  ),
  sockets: {
    grip: { at: [-1.25, 0.98, 0] },
    inside: { at: [0, 0.5, 0], width: 1.3 },
    spout: { at: [0, 0.1, 0] },
  },
} satisfies Thing;
