import type { Thing } from '../../model.ts';
import { cylinder, group, mirrored, parts, rod, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { GLOSSY, INK, RED, SLATE, STEEL } from '../../plans/props/palette.ts';
import { puck, struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['punch bag', 'punchbag'],
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'gym',
  affords: ['rooted'],
  bestYaw: 5,
  coat: [RED],
  parts: parts(
    puck(INK, [0.9, 0.07, 0], 0.45, 0.14),
    struts(
      SLATE,
      0.07,
      [
        [0.9, 0.1, 0],
        [0.9, 2.8, 0],
        [0, 2.8, 0],
      ],
      { name: 'stand' },
    ),
    group(
      { bone: 'bag' },
      mirrored(rod(STEEL, [0, 2.8, 0], [0.3, 2.2, 0], 0.025)),
      puck(RED, [0, 1.45, 0], 0.42, 1.55, GLOSSY),
      cylinder(INK, [0, 1.5, 0], 0.43, 0.3),
    ),
  ),
  ...moving([0, 2.8, 0], 2, swing('bag', 'roll', 4)),
} satisfies Thing;
