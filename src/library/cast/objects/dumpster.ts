import type { Thing } from '../../model.ts';
import { box, mirrored, parts } from '../../modelling/index.ts';
import { GREEN, INK, PINE, SLATE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { corners, disc, row, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.9,
  habitat: 'city',
  coat: [PINE],
  parts: parts(
    corners(disc(INK, [0.95, 0.13, 0.5], 0.13, 0.12, { name: 'wheel' })),
    box(PINE, [0, 0.85, 0], [2.3, 1.25, 1.2], { taper: [1.08, 1.15] }),
    row(4, 0.55, (x) => tile(GREEN, [x, 0.85, 0.65], [0.12, 1.1, 0.06], { turn: [4, 0, 0] })),
    tile(INK, [0, 1.48, 0], [2.3, 0.02, 1.2]),
    mirrored(box(SLATE, [0.63, 1.55, 0], [1.22, 0.12, 1.45], { bone: 'lid' })),
  ),
  ...posedIn('open', 'lid', [0, 1.5, -0.7], { pitch: -105 }),
  sockets: { inside: { at: [0, 0.9, 0], width: 1.9 }, top: { at: [0, 1.61, 0], width: 2 } },
} satisfies Thing;
