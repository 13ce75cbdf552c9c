import type { Thing } from '../../model.ts';
import { ball, cylinder, mirrored, parts } from '../../modelling/index.ts';
import { RED, SLATE, STEEL } from '../../plans/props/palette.ts';
import { tile, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ice skates', 'figure skate'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'snow',
  bestYaw: 65,
  coat: [RED],
  parts: parts(
    mirrored(
      ball(RED, [0.36, 0.5, 0.1], [0.3, 0.22, 0.58], { name: 'boot' }),
      cylinder(RED, [0.36, 0.75, -0.15], 0.29, 0.5, { name: 'boot' }),
      [-0.25, 0.35].map((z) => tile(SLATE, [0.36, 0.2, z], [0.05, 0.3, 0.08])),
      wire(
        STEEL,
        0.05,
        [
          [0.36, 0.05, -0.6],
          [0.36, 0.05, 0],
          [0.36, 0.06, 0.6],
          [0.36, 0.28, 0.78],
        ],
        { gloss: 1, name: 'blade' },
      ),
    ),
  ),
} satisfies Thing;
