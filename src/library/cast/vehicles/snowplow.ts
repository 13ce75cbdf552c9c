import type { Thing } from '../../model.ts';
import { ball, box } from '../../modelling/index.ts';
import { ORANGE, SLATE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { sideways } from '../../plans/props/solids.ts';
import { lorry } from '../../plans/wheeled.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['snowplough', 'snow plow'],
  metres: 7,
  habitat: 'snow',
  ...lorry(
    ORANGE,
    box(SLATE, [0, 1, -0.5], [1.3, 0.8, 2.1], { taper: [1.1, 1.05] }),
    ball(WHITE, [0, 1.4, -0.5], [0.55, 0.3, 0.9], { name: 'salt' }),
    sideways(
      YELLOW,
      0,
      points(1.8, 0.05, 2.2, 0.03, 2, 0.28, 1.98, 0.55, 2.15, 0.85, 2, 0.85, 1.78, 0.5),
      1.7,
      { bevel: 0.02, name: 'blade' },
    ),
    ball(YELLOW, [0, 1.7, 1.15], 0.14, { glow: 1.4, name: 'beacon' }),
  ),
} satisfies Thing;
