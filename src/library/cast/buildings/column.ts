import type { Thing } from '../../model.ts';
import { around, cylinder, parts } from '../../modelling/index.ts';
import { SAND } from '../../plans/props/palette.ts';
import { puck, tile } from '../../plans/props/solids.ts';

const MARBLE = '#f1e8d6';

export default {
  synonyms: ['pillar', 'greek column', 'doric column'],
  category: 'building',
  plan: 'prop',
  metres: 5,
  habitat: 'ruins',
  coat: [MARBLE],
  parts: parts(
    cylinder(SAND, [0, 1.5, 0], 0.28, 2.7, { sides: 12 }),
    around(12, () => cylinder(MARBLE, [0, 1.5, 0.27], 0.065, 2.6, { sides: 6 })),
    [0.22, 2.78].map((y) => puck(MARBLE, [0, y, 0], 0.44, 0.16)),
    [0.08, 2.93].map((y) => tile(MARBLE, [0, y, 0], [0.96, 0.15, 0.96])),
  ),
  sockets: { top: { at: [0, 3, 0], width: 1.1 } },
} satisfies Thing;
