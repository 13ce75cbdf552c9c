import type { Thing } from '../../model.ts';
import { ball, box, cone, cylinder, group, parts, repeat, rod } from '../../modelling/index.ts';
import { CREAM, GLOSSY, INK, LIME, RED, SKY, STEEL, TEAL, WATER, WHITE } from '../../plans/props/palette.ts';
import { alternate, disc, row, tile, wire } from '../../plans/props/solids.ts';

export default {
  category: 'furniture',
  plan: 'prop',
  metres: 1.6,
  habitat: 'kitchen',
  bestYaw: 10,
  affords: ['rooted'],
  coat: [TEAL],
  parts: parts(
    box(TEAL, [0, 0.5, 0], [2.6, 1, 1], { round: 0.04 }),
    row(3, 0.84, (x) => [
      tile(WHITE, [x, 0.5, 0.5], [0.74, 0.8, 0.04], { name: 'door' }),
      ball(INK, [x + 0.24, 0.72, 0.54], 0.04),
    ]),
    box(CREAM, [0, 1.04, 0], [2.75, 0.1, 1.1], { name: 'top' }),
    group(
      { name: 'basin' },
      box(STEEL, [0, 1.1, 0.05], [1.2, 0.14, 0.85], GLOSSY),
      tile(WATER, [0, 1.17, 0.05], [1.05, 0.02, 0.7]),
    ),
    repeat(7, (index) =>
      ball(WHITE, [index * 0.15 - 0.45, 1.2, index % 2 ? 0.3 : 0.08], 0.1 + (index % 3) * 0.025, {
        name: 'suds',
      }),
    ),
    wire(
      STEEL,
      0.055,
      [
        [0.68, 1.1, -0.2],
        [0.68, 1.7, -0.2],
        [0.5, 1.88, -0.1],
        [0.3, 1.7, 0],
      ],
      { ...GLOSSY, name: 'tap' },
    ),
    rod(SKY, [0.3, 1.66, 0], [0.3, 1.18, 0], 0.04, { name: 'water', opacity: 0.8 }),
    row(3, 0.17, (x, index) =>
      disc(alternate(index, WHITE, SKY), [1.05 + x, 1.36, 0.1 - x], 0.28, 0.04, {
        turn: [80, -25, 0],
        name: 'plate',
      }),
    ),
    cylinder(LIME, [-1.05, 1.28, 0.2], 0.12, 0.38, { name: 'soap' }),
    cone(RED, [-1.05, 1.47, 0.2], 0.07, 0.16, { name: 'soap' }),
  ),
  sockets: {
    top: { at: [-0.9, 1.09, 0], width: 0.8 },
    inside: { at: [0, 1.1, 0.05], width: 1 },
    spout: { at: [0.3, 1.66, 0] },
  },
} satisfies Thing;
