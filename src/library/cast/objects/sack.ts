import type { Thing } from '../../model.ts';
import { around, cone, cylinder, group, lathe, parts, ring } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BRICK, BROWN, CREAM, SAND, WOOD } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { dome, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['gunny sack', 'burlap sack', 'flour', 'bag of flour'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'farm',
  coat: [SAND],
  posedBy: { open: 'untie' },
  parts: parts(
    lathe([WOOD, SAND], [0, 0, 0], [[0, 0], ...curved([0.6, 0], [0.98, 0.3], [0.7, 1.2], [0.2, 1.5])]),
    group(
      { bone: 'neck' },
      around(6, () => cone(SAND, [0, 1.85, 0.22], 0.17, 0.5, { turn: [205, 0, 0], sides: 5, name: 'neck' })),
      ring(BROWN, [0, 1.5, 0], 0.21, 0.06, { name: 'rope' }),
    ),
    group(
      { bone: 'mouth' },
      cylinder(SAND, [0, 1.3, 0], [0.6, 0.72], 0.5),
      ring(WOOD, [0, 1.55, 0], 0.7, 0.12),
      dome(CREAM, [0, 1.55, 0], 0.62, 0.28, { name: 'flour' }),
    ),
    tile(BRICK, [0.1, 0.6, 0.87], [0.42, 0.38, 0.06], { turn: [-10, 6, 10], name: 'patch' }),
  ),
  ...rigged(hiddenIn('open', 'neck', [0, 1.4, 0]), shownIn('open', 'mouth', [0, 1.2, 0])),
  sockets: { grip: { at: [0, 1.5, 0] }, inside: { at: [0, 0.8, 0], width: 1 } },
} satisfies Thing;
