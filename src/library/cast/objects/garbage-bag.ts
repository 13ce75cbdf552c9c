import type { Thing } from '../../model.ts';
import { around, cone, group, lathe, mirrored, parts, ring, tube } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { YELLOW } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

const PLASTIC = '#3a4052';

export default {
  synonyms: ['trash bag', 'bin bag', 'rubbish bag', 'bin liner'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'park',
  bestYaw: 10,
  coat: [PLASTIC],
  parts: parts(
    group(
      { gloss: 0.7 },
      lathe(PLASTIC, [0, 0, 0], [[0, 0], ...curved([0.7, 0], [0.98, 0.35], [0.72, 1.05], [0.1, 1.52])], {
        scale: [1, 1, 0.85],
      }),
      around(7, (index) => [
        tube(PLASTIC, [
          [0, 1.48, 0.08, 0.04],
          [0, 1.05, 0.48, 0.11],
          [0, 0.45, 0.62, 0.2 + (index % 2) * 0.07],
        ]),
        cone(PLASTIC, [0, 1.92, 0.24], 0.14, 0.55, { turn: [205, 0, 0], sides: 5 }),
      ]),
    ),
    ring(YELLOW, [0, 1.52, 0], 0.11, 0.04, { name: 'tie' }),
    mirrored(
      wire(
        YELLOW,
        0.03,
        [
          [0, 1.52, 0.13],
          [0.25, 1.48, 0.24],
          [0.3, 1.28, 0.4],
        ],
        { name: 'tie' },
      ),
    ),
  ),
  sockets: { inside: { at: [0, 0.5, 0], width: 1.2 }, grip: { at: [0, 1.52, 0] } },
} satisfies Thing;
