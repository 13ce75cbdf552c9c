import type { Thing } from '../../model.ts';
import { ball, cylinder, group, lathe, mirrored, rod } from '../../modelling/index.ts';
import { BROWN, GLOSSY, GOLD, STEEL } from '../../plans/props/palette.ts';
import { dome, struts } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['pair of scales'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'classroom',
  bestYaw: 5,
  coat: [GOLD],
  parts: group(
    GLOSSY,
    dome(BROWN, [0, 0, 0], 0.55, 0.25),
    cylinder(GOLD, [0, 1.1, 0], [0.11, 0.07], 1.9),
    ball(GOLD, [0, 2.1, 0], 0.15),
    rod(GOLD, [-1.1, 1.9, 0], [1.1, 1.9, 0], 0.065, { name: 'beam' }),
    mirrored(
      struts(
        STEEL,
        0.025,
        [
          [0.65, 0.8, 0],
          [1.1, 1.9, 0],
          [1.55, 0.8, 0],
        ],
        { name: 'chain' },
      ),
      lathe(GOLD, [1.1, 0.6, 0], points(0, 0, 0.3, 0.03, 0.52, 0.2, 0, 0.16), { name: 'pan' }),
    ),
  ),
  sockets: { top: { at: [1.1, 0.8, 0], width: 0.8 }, grip: { at: [0, 1, 0] } },
} satisfies Thing;
