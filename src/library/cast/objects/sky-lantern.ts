import type { Thing } from '../../model.ts';
import { lathe, parts, ring } from '../../modelling/index.ts';
import { flame } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, CREAM, ORANGE, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';

export default {
  synonyms: ['paper lantern', 'chinese lantern', 'floating lantern'],
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'lake',
  affords: ['buoyant'],
  parts: parts(
    lathe(CREAM, [0, 0.2, 0], curved([0.4, 0], [0.7, 1.1], [0.6, 1.6], [0, 1.7]), { scale: 0.97 }),
    lathe([YELLOW, ORANGE], [0, 0.2, 0], curved([0.4, 0], [0.7, 1.1], [0.6, 1.6], [0, 1.7]), {
      glow: 1.2,
      halo: 1.2,
      bone: 'flame',
    }),
    ring(BROWN, [0, 0.2, 0], 0.42, 0.035),
    flame([0, 0, 0], 0.35),
  ),
  ...hiddenIn('off', 'flame', [0, 0.8, 0]),
} satisfies Thing;
