import type { Thing } from '../../model.ts';
import { box, cylinder, group } from '../../modelling/index.ts';
import { BLUE, GLOSSY, GOLD, INK, PINE, STEEL } from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['motherboard', 'microchip', 'computer chip'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'laboratory',
  coat: [PINE],
  parts: group(
    { at: [0, 0.35, 0], turn: [25, 0, 0] },
    box(PINE, [0, 0, 0], [2.2, 0.07, 1.5], GLOSSY),
    row(6, 0.11, (z) => tile(GOLD, [-0.1, 0.04, z], [1.7 - Math.abs(z) * 2, 0.02, 0.04])),
    box(INK, [-0.1, 0.1, 0], [0.7, 0.14, 0.7], { name: 'chip' }),
    row(4, 0.4, (x, index) => [
      cylinder(alternate(index, BLUE, STEEL), [x, 0.18, -0.55], 0.1, 0.3),
      tile(INK, [x, 0.07, 0.56], [0.26, 0.08, 0.16]),
    ]),
  ),
  sockets: { top: { at: [0, 0.52, 0], width: 1 } },
} satisfies Thing;
