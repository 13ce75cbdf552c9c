import type { Thing } from '../../model.ts';
import { ball, lathe, parts } from '../../modelling/index.ts';
import { BROWN, GREEN, INK, WOOD } from '../../plans/props/palette.ts';
import { hoop, row } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['tree hollow', 'tree hole'],
  category: 'plant',
  plan: 'prop',
  metres: 4,
  habitat: 'forest',
  affords: ['rooted'],
  bestYaw: 8,
  parts: parts(
    lathe(BROWN, [0, 0, 0], points(0, 0, 0.85, 0, 0.58, 0.35, 0.52, 1.9, 0.7, 2.5), { name: 'trunk' }),
    hoop(WOOD, [0, 1.2, 0.5], 0.33, 0.07, { scale: [1, 1, 1.3] }),
    ball(INK, [0, 1.2, 0.48], [0.33, 0.43, 0.1], { name: 'hollow' }),
    row(3, 0.85, (x) =>
      ball(GREEN, [x, 3.1 - Math.abs(x) * 0.45, 0], 0.85, { rough: 0.2, faceted: true, name: 'leaves' }),
    ),
  ),
  sockets: { inside: { at: [0, 0.9, 0.2], width: 0.6 }, top: { at: [0, 3.85, 0], width: 1 } },
} satisfies Thing;
