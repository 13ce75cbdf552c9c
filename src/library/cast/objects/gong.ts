import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts, rod } from '../../modelling/index.ts';
import { BROWN, CREAM, CRIMSON, DARK_STRAW, GOLD, INK, YELLOW } from '../../plans/props/palette.ts';
import { disc, hoop, wire } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.6,
  habitat: 'room',
  affords: ['musical', 'rooted'],
  bestYaw: 12,
  coat: [GOLD],
  parts: parts(
    mirrored(
      box(CRIMSON, [1.15, 1.25, 0], [0.18, 2.5, 0.18], { name: 'post' }),
      box(INK, [1.15, 0.08, 0], [0.3, 0.16, 0.9]),
      rod(CREAM, [0.45, 2.4, 0], [0.35, 2, 0], 0.03, { name: 'cord' }),
    ),
    wire(CRIMSON, 0.11, [
      [-1.5, 2.6, 0],
      [-1, 2.45, 0],
      [1, 2.45, 0],
      [1.5, 2.6, 0],
    ]),
    group(
      { gloss: 0.9 },
      disc(GOLD, [0, 1.25, 0], 0.88, 0.08),
      hoop(DARK_STRAW, [0, 1.25, 0], 0.88, 0.07),
      hoop(BROWN, [0, 1.25, 0.03], 0.55, 0.03),
      ball(YELLOW, [0, 1.25, 0], [0.28, 0.28, 0.18]),
    ),
  ),
} satisfies Thing;
