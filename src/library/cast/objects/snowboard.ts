import type { Thing } from '../../model.ts';
import { box, group, smoothed, starOutline } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { INK, PINK, TEAL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { flat, hoop } from '../../plans/props/solids.ts';

const BOARD = smoothed(
  symmetric([
    [0.2, -1.35],
    [0.44, -1.1],
    [0.3, 0],
    [0.44, 1.1],
    [0.2, 1.35],
  ]),
);

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.5,
  habitat: 'snow',
  bestYaw: 75,
  riderAction: 'glide',
  coat: [TEAL],
  parts: group(
    { at: [0, 0.26, 0], turn: [0, 0, 32], gloss: 0.7 },
    flat(TEAL, [0, 0, 0], BOARD, 0.08, { bevel: 0.02, name: 'board' }),
    flat(WHITE, [0, 0.04, 0], starOutline(6, 0.22, 0.09), 0.02),
    [1, -1].map((end) => [
      flat(
        PINK,
        [0, 0.04, end * 0.92],
        [
          [-0.34, 0],
          [0, end * 0.2],
          [0.34, 0],
          [0.34, end * -0.14],
          [0, end * 0.06],
          [-0.34, end * -0.14],
        ],
        0.02,
      ),
      group(
        { at: [0, 0.05, end * 0.46], name: 'binding' },
        box(INK, [0, 0.03, 0], [0.5, 0.07, 0.26]),
        box(INK, [0.23, 0.2, 0], [0.07, 0.4, 0.26]),
        [-0.14, 0.06].map((x) => hoop(YELLOW, [x, 0.05, 0], 0.14, 0.04, { arc: 180, turn: [-90, 90, 0] })),
      ),
    ]),
  ),
  sockets: { top: { at: [0, 0.28, 0], width: 1.4 }, grip: { at: [0.3, 0.36, 0] } },
} satisfies Thing;
