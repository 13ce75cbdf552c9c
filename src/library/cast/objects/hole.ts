import type { Thing } from '../../model.ts';
import { around, ball, cylinder, lathe, parts } from '../../modelling/index.ts';
import { BROWN, COCOA } from '../../plans/props/palette.ts';
import { alternate, dome } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['pit', 'burrow', 'rabbit hole', 'hole in the ground'],
  category: 'object',
  plan: 'prop',
  metres: 1.3,
  habitat: 'garden',
  bestYaw: 0,
  coat: [BROWN],
  affords: ['rooted', 'sunken'],
  parts: parts(
    // Its own light keeps off the sky's, which would turn it grey.
    cylinder('#0c0706', [0, 0.05, 0], 0.95, 0.1, { glow: 1, name: 'hole' }),
    lathe(BROWN, [0, 0, 0], points(1.25, 0, 1.06, 0.14, 0.94, 0.1), { name: 'earth' }),
    dome([COCOA, BROWN], [1, 0, -1], 0.65, 0.6, { name: 'earth' }),
    around(9, (index) =>
      ball(alternate(index, BROWN, COCOA), [0, 0.1, 1.15 + (index % 2) * 0.12], [0.15, 0.1, 0.12], {
        rough: 0.3,
        faceted: true,
        name: 'earth',
      }),
    ),
  ),
  sockets: { inside: { at: [0, 0, 0], width: 1.6 } },
} satisfies Thing;
