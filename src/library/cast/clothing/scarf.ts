import type { Part, Thing } from '../../model.ts';
import { ball, box, group, parts, repeat, ring } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

const end = (x: number, roll: number, stripes: number): Part[] =>
  group(
    { at: [x, -0.05, 0.08], turn: [-8, 0, roll] },
    repeat(stripes, (stripe) =>
      box(alternate(stripe, RED, WHITE), [0, -0.12 - stripe * 0.22, 0], [0.42, 0.25, 0.11]),
    ),
    row(4, 0.11, (across) =>
      tile(RED, [across, -0.1 - stripes * 0.22, 0], [0.06, 0.2, 0.06], { name: 'fringe' }),
    ),
  );

export default {
  category: 'clothing',
  plan: 'prop',
  metres: 0.6,
  habitat: 'snow',
  wornOn: 'neck',
  bestYaw: 10,
  coat: [RED],
  parts: parts(
    ring(RED, [0, 0, -0.55], 0.56, 0.19, { turn: [8, 0, 0] }),
    ring(RED, [0, 0.18, -0.55], 0.52, 0.15),
    ball(RED, [0.25, -0.06, 0.06], [0.25, 0.22, 0.18], { name: 'knot' }),
    end(0.22, -6, 5),
    end(0.36, 26, 3),
  ),
  sockets: { grip: { at: [0, 0.05, -0.62], width: 0.95 } },
} satisfies Thing;
