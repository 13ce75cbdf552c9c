import type { Thing } from '../../model.ts';
import { around, ball, group, ring, smoothed, starOutline } from '../../modelling/index.ts';
import { BROWN, COCOA } from '../../plans/props/palette.ts';
import { alternate, dome, flat } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const MUD = '#7a4a2b';

export default {
  synonyms: ['mud', 'mud pit', 'mud hole', 'muddy puddle'],
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'farm',
  bestYaw: 0,
  coat: [MUD, COCOA],
  affords: ['liquid', 'shallow', 'rooted'],
  parts: group(
    { gloss: 0.7, name: 'mud' },
    flat(MUD, [0, 0.05, 0], smoothed(starOutline(6, 1.9, 1.15)), 0.08, { bevel: 0.04 }),
    around(9, (index) =>
      ball(alternate(index, COCOA, MUD), [0, 0.09, 1.45 + (index % 3) * 0.14], [0.26, 0.11, 0.17]),
    ),
    points(0.4, 0.3, -0.55, -0.2, 0.1, -0.6).map(([x, z]) => [
      ring(COCOA, [x, 0.13, z], 0.26, 0.035),
      dome(BROWN, [x, 0.12, z], 0.14, 0.13),
    ]),
  ),
  sockets: { inside: { at: [0, 0.02, 0], width: 2.4 }, top: { at: [0, 0.1, 0], width: 2.4 } },
} satisfies Thing;
