import type { Thing } from '../../model.ts';
import { around, ball, cylinder, parts, ring } from '../../modelling/index.ts';
import { CREAM, LAMPLIGHT, RED, WHITE } from '../../plans/props/palette.ts';
import { alternate, strewn } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bucket of popcorn', 'bowl of popcorn', 'bag of popcorn', 'tub of popcorn'],
  category: 'food',
  plan: 'prop',
  metres: 0.25,
  habitat: 'room',
  coat: [RED],
  parts: parts(
    around(14, (stripe) =>
      cylinder(alternate(stripe, RED, WHITE), [0, 0.65, 0], [0.48, 0.68], 1.3, {
        arc: 360 / 14,
        name: 'tub',
      }),
    ),
    ring(WHITE, [0, 1.3, 0], 0.68, 0.04),
    strewn(34, 0.64, (x, z, index) =>
      ball(
        alternate(index, CREAM, LAMPLIGHT, WHITE),
        [x, 1.82 - (x * x + z * z) * 1.1 + (index % 3) * 0.04, z],
        0.16,
        { name: 'kernel' },
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.5, -0.5] } },
} satisfies Thing;
