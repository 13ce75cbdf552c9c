import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts, rod, swing, tube } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { BROWN, CREAM, ORANGE, SAND, WOOD } from '../../plans/props/palette.ts';
import { rigged } from '../../plans/props/poses.ts';
import { wire } from '../../plans/props/solids.ts';

const SEATS = [0.2, -0.7];

export default {
  category: 'vehicle',
  plan: 'prop',
  metres: 4.5,
  habitat: 'lake',
  natural: 'sail',
  bestYaw: 65,
  riderAction: 'sit',
  coat: [ORANGE],
  parts: parts(
    mirrored(
      tube(
        ORANGE,
        [
          [0, 0.72, -1.55, 0.08],
          [0.12, 0.42, -1.2, 0.2],
          [0.32, 0.28, 0, 0.26],
          [0.12, 0.42, 1.2, 0.2],
          [0, 0.72, 1.55, 0.08],
        ],
        { gloss: 0.6, name: 'hull' },
      ),
      wire(
        CREAM,
        0.04,
        [
          [0, 0.8, -1.55],
          [0.15, 0.62, -1.15],
          [0.4, 0.54, 0],
          [0.15, 0.62, 1.15],
          [0, 0.8, 1.55],
        ],
        { name: 'gunwale' },
      ),
    ),
    ball(BROWN, [0, 0.42, 0], [0.36, 0.12, 1.1]),
    [-0.5, 0.5].map((z) => box(SAND, [0, 0.56, z], [0.62, 0.06, 0.22], { name: 'seat' })),
    SEATS.map((z, seat) =>
      group(
        { at: [-0.55, 0.7, z - 0.1], turn: [32, 0, -18], bone: `paddle${seat}`, name: 'paddle' },
        rod(WOOD, [0, -0.3, 0], [0, 0.7, 0], 0.04),
        ball(WOOD, [0, -0.42, 0], [0.04, 0.34, 0.17]),
      ),
    ),
  ),
  ...rigged(...SEATS.map((z, seat) => moving([-0.5, 0.9, z], 2, swing(`paddle${seat}`, 'pitch', 22)))),
  sockets: {
    seat: { at: [0, 0.58, 0.2], width: 0.8 },
    pillion: { at: [0, 0.58, -0.7], width: 0.8 },
    inside: { at: [0, 0.5, 0], width: 0.8 },
    top: { at: [0, 0.54, 0], width: 0.8 },
  },
} satisfies Thing;
