import type { Thing } from '../../model.ts';
import { ball, cylinder, mirrored, parts, repeat, ring, rod, tube } from '../../modelling/index.ts';
import { curved, symmetric } from '../../plans/props/outlines.ts';
import { INK, RED, WHITE } from '../../plans/props/palette.ts';
import { flat, wire } from '../../plans/props/solids.ts';

const SOLE = symmetric(curved([0, -1.05], [0.42, -1.03], [0.4, -0.2], [0.47, 0.5], [0.36, 1.08], [0, 1.12]));

export default {
  synonyms: ['sneaker', 'running shoe'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.28,
  habitat: 'park',
  bestYaw: 70,
  coat: [RED],
  parts: parts(
    flat(WHITE, [0, 0.14, 0], SOLE, 0.24, { bevel: 0.03, name: 'sole' }),
    flat(INK, [0, 0.02, 0], SOLE, 0.05, { name: 'tread' }),
    cylinder(RED, [0, 0.58, -0.52], [0.39, 0.31], 0.72, { scale: [1, 1, 1.27], name: 'upper' }),
    tube(
      RED,
      [
        [0, 0.68, -0.3, 0.3],
        [0, 0.46, 0.15, 0.33],
        [0, 0.32, 0.62, 0.27],
      ],
      { name: 'upper' },
    ),
    ball(RED, [0, 0.3, 0.1], [0.42, 0.29, 0.9], { name: 'upper' }),
    ball(WHITE, [0, 0.28, 0.7], [0.37, 0.27, 0.38], { name: 'toe' }),
    ring(WHITE, [0, 0.95, -0.52], 0.28, 0.06, { scale: [1, 1, 1.3], name: 'collar' }),
    ball(INK, [0, 0.95, -0.52], [0.26, 0.03, 0.34]),
    ball(RED, [0, 0.98, -0.12], [0.2, 0.22, 0.06], { turn: [-25, 0, 0], name: 'tongue' }),
    repeat(4, (lace) => {
      const [y, z] = [0.91 - lace * 0.075, 0.02 + lace * 0.16];
      return wire(
        WHITE,
        0.035,
        [
          [-0.22, y - 0.1, z],
          [0, y, z],
          [0.22, y - 0.1, z],
        ],
        { name: 'lace' },
      );
    }),
    mirrored(
      repeat(2, (stripe) =>
        rod(WHITE, [0.39, 0.3, -0.62 + stripe * 0.2], [0.32, 0.72, -0.52 + stripe * 0.14], 0.045),
      ),
    ),
  ),
  sockets: { inside: { at: [0, 0.8, -0.55], width: 0.6 }, grip: { at: [0, 0.8, -0.9] } },
} satisfies Thing;
