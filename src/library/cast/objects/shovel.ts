import type { Thing } from '../../model.ts';
import { cylinder, group, rod, slab } from '../../modelling/index.ts';
import { curved, symmetric } from '../../plans/props/outlines.ts';
import { RED, SLATE, STEEL, WOOD } from '../../plans/props/palette.ts';
import { struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['spade'],
  category: 'object',
  plan: 'prop',
  metres: 1.1,
  habitat: 'garden',
  bestYaw: 8,
  flat: true,
  coat: [RED],
  parts: group(
    { turn: [0, 0, -12] },
    slab(STEEL, [0, 0, 0], symmetric([...curved([0, 0], [0.4, 0.22], [0.4, 0.9]), [0.08, 0.92]]), 0.05, {
      bevel: 0.02,
      gloss: 0.8,
      name: 'blade',
    }),
    cylinder(SLATE, [0, 0.85, 0], [0.04, 0.09], 0.6),
    rod(WOOD, [0, 1, 0], [0, 2.3, 0], 0.065, { name: 'shaft' }),
    struts(
      RED,
      0.06,
      [
        [0, 2.28, 0],
        [0.24, 2.68, 0],
        [-0.24, 2.68, 0],
        [0, 2.28, 0],
      ],
      { name: 'handle' },
    ),
  ),
  sockets: { grip: { at: [0.36, 1.7, 0] } },
} satisfies Thing;
