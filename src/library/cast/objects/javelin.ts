import type { Thing } from '../../model.ts';
import { cylinder, parts, rod } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { RED, STEEL, WOOD } from '../../plans/props/palette.ts';

export default {
  synonyms: ['spear', 'harpoon'],
  category: 'object',
  plan: 'prop',
  affords: ['pointed'],
  metres: 2,
  habitat: 'stadium',
  bestYaw: 10,
  flat: true,
  coat: [WOOD],
  parts: parts(
    rod(WOOD, [0, 0, 0], [0, 3, 0], 0.05, { name: 'shaft' }),
    cylinder(RED, [0, 1.4, 0], 0.075, 0.5),
    leaf(STEEL, [0, 2.9, 0], [0.28, 0.7], [0, 0, 0], { name: 'point', gloss: 0.9 }),
  ),
  sockets: { grip: { at: [0, 1.4, 0] }, spout: { at: [0, 3.5, 0] } },
} satisfies Thing;
