import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { group, rod, tube } from '../../modelling/index.ts';
import { YELLOW } from '../../plans/props/palette.ts';
import { row, wire } from '../../plans/props/solids.ts';

const BUN = '#e9a851';

export default {
  synonyms: ['hotdog', 'frankfurter'],
  category: 'food',
  plan: 'prop',
  metres: 0.18,
  habitat: 'park',
  bestYaw: 8,
  parts: group(
    { at: [0, 0.45, 0], turn: [62, 0, 0] },
    row(2, 0.56, (z) => rod(BUN, [-0.75, 0, z], [0.75, 0, z], 0.3, { name: 'bun' })),
    tube(
      '#c8432b',
      [
        [-1.15, 0.3, 0, 0.2],
        [0, 0.2, 0, 0.23],
        [1.15, 0.3, 0, 0.2],
      ],
      { gloss: 0.7, name: 'sausage' },
    ),
    wire(
      YELLOW,
      0.05,
      Array.from({ length: 11 }, (_, step): Vec3 => [
        (step - 5) * 0.18,
        0.42 + (step - 5) ** 2 * 0.0018,
        step % 2 ? 0.09 : -0.09,
      ]),
      { gloss: 0.7, glow: 0.2, name: 'mustard' },
    ),
  ),
  sockets: { grip: { at: [0, 0.3, -0.2] }, top: { at: [0, 0.85, 0], width: 1.4 } },
} satisfies Thing;
