import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { ball, cylinder, parts, slab } from '../../modelling/index.ts';
import { spinning, stoppable } from '../../plans/props/moving.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { radiating } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const HUB: Vec3 = [0, 2.6, 0.3];

export default {
  synonyms: ['turbine'],
  category: 'building',
  plan: 'prop',
  metres: 60,
  habitat: 'meadow',
  bestYaw: 15,
  coat: [WHITE],
  parts: parts(
    cylinder(WHITE, [0, 1.3, 0], [0.19, 0.09], 2.6, { name: 'tower' }),
    ball(WHITE, [0, 2.6, 0], [0.16, 0.16, 0.38]),
    ball(RED, HUB, 0.14),
    stoppable(
      radiating(3, HUB, () =>
        slab(WHITE, [0, 0, 0], points(-0.05, 0, 0.05, 0, 0.2, 0.35, 0.03, 1.45, -0.05, 1.45), 0.04, {
          name: 'blade',
        }),
      ),
    ),
  ),
  ...spinning(HUB, 3, 'roll'),
} satisfies Thing;
