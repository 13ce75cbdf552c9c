import type { Thing } from '../../model.ts';
import { around, box, cylinder, parts } from '../../modelling/index.ts';
import { COCOA, TEAL, WHITE } from '../../plans/props/palette.ts';
import { hoop, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['hot cocoa'],
  category: 'food',
  plan: 'prop',
  metres: 0.12,
  habitat: 'kitchen',
  affords: ['drinkable'],
  bestYaw: 10,
  coat: [TEAL],
  parts: parts(
    puck(TEAL, [0, 0.55, 0], 0.55, 1.1),
    hoop(TEAL, [0.62, 0.55, 0], 0.28, 0.08, { name: 'handle' }),
    cylinder(COCOA, [0, 1.1, 0], 0.5, 0.06),
    around(4, () => box(WHITE, [0.22, 1.2, 0], 0.22, { name: 'marshmallow' })),
  ),
  sockets: { grip: { at: [0.8, 0.55, 0] } },
} satisfies Thing;
