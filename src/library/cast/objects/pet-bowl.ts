import type { Thing } from '../../model.ts';
import { around, ball, cylinder, group, lathe, parts } from '../../modelling/index.ts';
import { BROWN, COCOA, GLOSSY, RED, WATER, WOOD } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { alternate, dome } from '../../plans/props/solids.ts';

export default {
  synonyms: ['dog bowl', 'cat bowl', 'food bowl', 'water bowl'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'room',
  bestYaw: 10,
  affords: ['drinkable'],
  coat: [RED],
  parts: parts(
    lathe(
      RED,
      [0, 0, 0],
      [
        [0, 0],
        [1, 0],
        [0.85, 0.5],
        [0.75, 0.5],
        [0.7, 0.2],
        [0, 0.2],
      ],
      GLOSSY,
    ),
    cylinder(WATER, [0, 0.4, 0], 0.74, 0.06, { name: 'water', ...GLOSSY }),
    group(
      { bone: 'food' },
      dome(BROWN, [0, 0.4, 0], 0.72, 0.25),
      around(7, (index) => ball(alternate(index, COCOA, WOOD), [0, 0.6, 0.2 + (index % 2) * 0.25], 0.14)),
    ),
  ),
  ...shownIn('full', 'food', [0, 0.3, 0]),
  sockets: { inside: { at: [0, 0.25, 0], width: 1.3 } },
} satisfies Thing;
