import { mirrored, repeat } from '../modelling/index.ts';
import { arena, CHALK } from '../scenery/arena.ts';
import { beam, block, lump, pane, patch, post } from '../scenery/blocks.ts';
import { put, row } from '../scenery/layout.ts';
import type { World } from '../world.ts';

const [MESH, STAND] = ['#dfe8f8', '#1f5a44'] as const;
const LINE = 0.18;

const court = [
  patch('#2f8f62', [0, 0.02, 0], [34, 32]),
  patch('#3a78d8', [0, 0.03, 0], [18, 22]),
  mirrored([7, 9].map((x) => patch(CHALK, [x, 0.04, 0], [LINE, 22]))),
  [-1, 1].map((end) => [
    patch(CHALK, [0, 0.04, end * 11], [18 + LINE, LINE]),
    patch(CHALK, [0, 0.04, end * 6], [14, LINE]),
  ]),
  patch(CHALK, [0, 0.04, 0], [LINE, 12]),
];

const net = [
  row(2, 19.2, () => post(STAND, [0, 0, 0], 0.18, 2.4)),
  pane('#16204a', [0, 1.1, -0.03], [19, 2], { opacity: 0.45 }),
  row(47, 0.4, () => pane(MESH, [0, 1.1, 0], [0.035, 2])),
  repeat(5, (cord) => pane(MESH, [0, 0.15 + cord * 0.4, 0], [19, 0.035])),
  block('#ffffff', [0, 2, 0], [19, 0.24, 0.1]),
  block('#ffffff', [0, 0, 0], [0.16, 2, 0.08]),
];

const umpireChair = [
  mirrored([-1, 1].map((end) => beam('#ffffff', [0.9, 0, end * 0.9], [0.6, 3.4, end * 0.5], 0.14))),
  repeat(3, (rung) =>
    block('#ffffff', [0, 0.8 + rung * 0.8, 0.8 - rung * 0.1], [1.6 - rung * 0.13, 0.12, 0.12]),
  ),
  block(STAND, [0, 3.4, 0], [1.6, 0.25, 1.4]),
  block(STAND, [0, 3.6, -0.6], [1.6, 1.3, 0.2]),
];

export default {
  places: ['wimbledon', 'tennis club', 'badminton court', 'pickleball court'],
  hints: ['tennis', 'pickleball'],
  ...arena(
    put('court', [0, -9.5], court),
    put('net', [0, -9.5], net),
    put('umpire chair', [11.4, -10.5, -50], umpireChair),
    [-5.6, -4.7, 6].map((x) =>
      lump('#dff23f', [x, 0.26, -8.6], 0.24, { sides: 8, faceted: false, name: 'tennis ball' }),
    ),
  ),
} satisfies World;
