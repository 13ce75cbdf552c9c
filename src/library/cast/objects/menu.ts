import type { Thing } from '../../model.ts';
import { box, parts, rod } from '../../modelling/index.ts';
import { CREAM, CRIMSON, GOLD, INK } from '../../plans/props/palette.ts';
import { hoop, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'restaurant',
  bestYaw: 10,
  flat: true,
  coat: [CRIMSON],
  parts: parts(
    box(CRIMSON, [0, 0.8, 0], [1.1, 1.6, 0.08], { round: 0.04, name: 'cover' }),
    tile(CREAM, [0, 0.8, 0.03], [0.92, 1.42, 0.05], { name: 'page' }),
    hoop(GOLD, [0, 1.22, 0.06], 0.17, 0.03),
    [-0.3, 0.3].map((x) => rod(INK, [x, 1.02, 0.06], [x, 1.42, 0.06], 0.025)),
    [0.3, 0.5, 0.7].map((y) => [
      tile(INK, [-0.12, y, 0.06], [0.5, 0.05, 0.02]),
      tile(CRIMSON, [0.3, y, 0.06], [0.12, 0.05, 0.02]),
    ]),
  ),
  sockets: { grip: { at: [0, 0.2, -0.05] } },
} satisfies Thing;
