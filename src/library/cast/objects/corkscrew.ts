import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { parts, rod } from '../../modelling/index.ts';
import { STEEL, WOOD } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bottle opener'],
  category: 'object',
  plan: 'prop',
  metres: 0.13,
  habitat: 'kitchen',
  flat: true,
  coat: [WOOD],
  parts: parts(
    rod(WOOD, [-0.55, 1.6, 0], [0.55, 1.6, 0], 0.17, { name: 'handle' }),
    wire(
      STEEL,
      0.045,
      [
        ...Array.from({ length: 17 }, (_, step): Vec3 => [
          Math.sin(step * 1.57) * 0.15,
          step * 0.065,
          Math.cos(step * 1.57) * 0.15,
        ]),
        [0, 1.2, 0],
        [0, 1.6, 0],
      ],
      { gloss: 1 },
    ),
  ),
  sockets: { grip: { at: [0, 1.6, 0] }, spout: { at: [0, 0, 0] } },
} satisfies Thing;
