import type { Thing } from '../../model.ts';
import { group, lathe, parts, ring, rod, tube } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, CREAM, GOLD, GREEN, WOOD } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';

export default {
  synonyms: ['chrysalis'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'garden',
  bestYaw: 0,
  matures: 'butterfly',
  coat: [CREAM, GOLD],
  parts: parts(
    tube(
      BROWN,
      [
        [-0.9, 0, 0, 0.11],
        [-0.85, 1.6, 0, 0.09],
        [-0.4, 2.25, 0, 0.08],
        [0.9, 2.4, 0, 0.05],
      ],
      { name: 'twig' },
    ),
    leaf(GREEN, [0.8, 2.38, 0], [0.35, 0.65], [0, 0, -110]),
    rod(CREAM, [0.15, 2.3, 0], [0.15, 2, 0], 0.035),
    group(
      { at: [0.15, 0.55, 0] },
      (['left', 'right'] as const).map((bone, index) =>
        group(
          { bone, turn: [0, index ? -90 : 90, 0], name: 'cocoon' },
          lathe([GOLD, CREAM], [0, 0, 0], curved([0, 0], [0.45, 0.3], [0.48, 1], [0, 1.52]), { arc: 180 }),
          [0.45, 0.72, 1].map((y) => ring(WOOD, [0, y, 0], y === 0.72 ? 0.45 : 0.41, 0.03, { arc: 180 })),
        ),
      ),
    ),
  ),
  ...rigged(
    posedIn('open', 'left', [0.15, 2.05, 0], { roll: 28 }),
    posedIn('open', 'right', [0.15, 2.05, 0], { roll: -28 }),
  ),
  posedBy: { open: 'crack split crack_open' },
  sockets: { inside: { at: [0.15, 0.8, 0], width: 0.7 } },
} satisfies Thing;
