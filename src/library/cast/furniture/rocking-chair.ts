import type { Thing } from '../../model.ts';
import { box, mirrored, parts, rod, swing } from '../../modelling/index.ts';
import { BROWN, RED, WOOD } from '../../plans/props/palette.ts';
import { row, wire } from '../../plans/props/solids.ts';

export default {
  category: 'furniture',
  plan: 'prop',
  metres: 1.1,
  habitat: 'room',
  bestYaw: 55,
  riderAction: 'sit',
  coat: [WOOD],
  parts: parts(
    mirrored(
      wire(
        BROWN,
        0.07,
        [
          [0.5, 0.36, -1.05],
          [0.5, 0.1, -0.45],
          [0.5, 0.08, 0.3],
          [0.5, 0.3, 0.9],
        ],
        { name: 'rocker' },
      ),
      rod(WOOD, [0.5, 0.1, 0.42], [0.5, 1.25, 0.42], 0.06),
      rod(WOOD, [0.5, 0.12, -0.4], [0.5, 2.1, -0.68], 0.065),
      box(WOOD, [0.5, 1.27, 0], [0.16, 0.08, 1.1], { name: 'arm' }),
    ),
    box(WOOD, [0, 0.78, 0], [1.05, 0.1, 1], { name: 'seat' }),
    box(RED, [0, 0.87, 0.02], [0.88, 0.12, 0.86], { round: 0.06, name: 'cushion' }),
    box(WOOD, [0, 2.02, -0.67], [1.05, 0.26, 0.09]),
    row(3, 0.25, (x) => rod(WOOD, [x, 0.8, -0.48], [x, 2, -0.66], 0.04)),
  ),
  ambient: { seconds: 2, tracks: [swing('root', 'pitch', 7)] },
  sockets: {
    seat: { at: [0, 0.93, 0], width: 0.9 },
    top: { at: [0, 0.93, 0], width: 0.8 },
    grip: { at: [0, 2, -0.67] },
  },
} satisfies Thing;
