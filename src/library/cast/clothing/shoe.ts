import type { Thing } from '../../model.ts';
import { ball, box, cylinder, parts, repeat, rod, smoothed } from '../../modelling/index.ts';
import { INK, RED, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, sideways } from '../../plans/props/solids.ts';

export default {
  synonyms: ['sneaker', 'running shoe'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.28,
  habitat: 'park',
  bestYaw: 70,
  coat: [RED],
  parts: parts(
    box(WHITE, [0, 0.12, 0], [0.82, 0.24, 2.1], { round: 0.12, name: 'sole' }),
    sideways(
      RED,
      0,
      smoothed([
        [-0.95, 0.15],
        [-0.8, 0.15],
        [0.95, 0.15],
        [0.9, 0.48],
        [0.3, 0.6],
        [-0.15, 1.1],
        [-0.45, 0.88],
        [-0.95, 1.1],
      ]),
      0.72,
      { bevel: 0.08, name: 'upper' },
    ),
    ball(WHITE, [0, 0.28, 0.72], [0.43, 0.33, 0.35], { name: 'toe' }),
    ball(INK, [0, 1.02, -0.55], [0.24, 0.06, 0.26]),
    repeat(4, (lace) =>
      rod(
        WHITE,
        [-0.25, 0.68 + lace * 0.11, 0.42 - lace * 0.14],
        [0.25, 0.68 + lace * 0.11, 0.42 - lace * 0.14],
        0.04,
        { name: 'lace' },
      ),
    ),
    cylinder(WHITE, [0, 0.58, -0.5], 0.17, 0.74, { turn: ACROSS, name: 'badge' }),
  ),
  sockets: { inside: { at: [0, 0.8, -0.55], width: 0.6 }, grip: { at: [0, 0.8, -0.9] } },
} satisfies Thing;
