import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { INK, ORANGE, STEEL } from '../../plans/props/palette.ts';
import { hoop, row, tile, wire } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'woods',
  bestYaw: 70,
  coat: [ORANGE],
  parts: parts(
    box(ORANGE, [0, 0.4, -0.5], [0.5, 0.7, 0.9], { round: 0.14 }),
    box(STEEL, [0, 0.35, 0.6], [0.07, 0.34, 1.5], { name: 'blade' }),
    row(9, 0.16, (z) => tile(INK, [0, 0.35, z + 0.68], [0.04, 0.46, 0.07], { name: 'chain' })),
    wire(
      INK,
      0.055,
      [
        [0, 0.7, -0.85],
        [0, 0.65, -1.3],
        [0, 0.2, -1.35],
        [0, 0.15, -0.9],
      ],
      { name: 'handle' },
    ),
    hoop(INK, [0, 0.7, -0.3], 0.3, 0.05, { arc: 200 }),
  ),
  sockets: { grip: { at: [0, 0.6, -1.1] }, spout: { at: [0, 0.35, 1.3] } },
} satisfies Thing;
