import type { Thing } from '../../model.ts';
import { cylinder, lathe, parts, slab, starOutline } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { CREAM, GOLD, PINE, SAND } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { puck } from '../../plans/props/solids.ts';
import { billow, billowing } from '../../plans/props/vapour.ts';

export default {
  synonyms: ['champagne bottle'],
  category: 'food',
  plan: 'prop',
  metres: 0.34,
  habitat: 'restaurant',
  affords: ['drinkable', 'breakable'],
  coat: [PINE],
  posedBy: { open: 'uncork pop' },
  parts: parts(
    lathe(PINE, [0, 0, 0], [[0, 0], ...curved([0.42, 0], [0.45, 0.2], [0.45, 1.1], [0.18, 1.6])], {
      gloss: 1,
    }),
    cylinder(GOLD, [0, 1.75, 0], [0.27, 0.14], 0.7, { gloss: 1, name: 'foil' }),
    cylinder(CREAM, [0, 0.6, 0], 0.46, 0.55, { name: 'label' }),
    slab(GOLD, [0, 0.6, 0.46], starOutline(5, 0.2, 0.09), 0.04),
    puck(SAND, [0, 2.2, 0], 0.2, 0.28, { bone: 'cork' }),
    billow([0, 2.05, 0], 1.1, CREAM),
  ),
  ...rigged(
    posedIn('open', 'cork', [0, 2.2, 0], { x: -0.28, y: 0.5, roll: 50, scale: 0.3 }),
    billowing('open', [0, 2.05, 0]),
  ),
  sockets: { grip: { at: [0, 0.8, -0.35] }, spout: { at: [0, 2.1, 0] } },
} satisfies Thing;
