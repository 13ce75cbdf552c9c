import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { STEEL } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['paperclip'],
  category: 'object',
  plan: 'prop',
  metres: 0.04,
  habitat: 'office',
  flat: true,
  coat: [STEEL],
  parts: [
    wire(
      STEEL,
      0.055,
      points(
        0.12,
        1.2,
        0.12,
        0.55,
        -0.02,
        0.36,
        -0.16,
        0.55,
        -0.16,
        1.55,
        0.06,
        1.85,
        0.3,
        1.55,
        0.3,
        0.4,
        0,
        0.06,
        -0.34,
        0.4,
        -0.34,
        1.3,
      ).map(([x, y]): Vec3 => [x, y, 0]),
      { gloss: 1 },
    ),
  ],
} satisfies Thing;
