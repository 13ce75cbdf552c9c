import type { Thing } from '../../model.ts';
import { around, ball, cylinder, parts } from '../../modelling/index.ts';
import { GOLD, WOOD } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['hook', 'coat hook', 'coat stand', 'hat stand'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.8,
  habitat: 'room',
  affords: ['rooted'],
  coat: [WOOD],
  parts: parts(
    cylinder(WOOD, [0, 1.55, 0], 0.08, 2.7),
    ball(WOOD, [0, 2.95, 0], 0.14),
    around(4, () => [
      wire(
        WOOD,
        0.07,
        [
          [0, 0.55, 0],
          [0.35, 0.35, 0],
          [0.6, 0.07, 0],
        ],
        { name: 'leg' },
      ),
      wire(
        GOLD,
        0.055,
        [
          [0, 2.55, 0],
          [0.3, 2.42, 0],
          [0.55, 2.55, 0],
          [0.6, 2.8, 0],
        ],
        { name: 'hook' },
      ),
      ball(GOLD, [0.6, 2.82, 0], 0.1),
      wire(
        GOLD,
        0.045,
        [
          [0, 2.05, 0],
          [0.24, 1.95, 0],
          [0.36, 2.12, 0],
        ],
        { name: 'hook' },
      ),
    ]),
  ),
  sockets: { top: { at: [0.2, 1.75, 0.35], width: 1.1 } },
} satisfies Thing;
