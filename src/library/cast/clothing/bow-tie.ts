import type { Thing } from '../../model.ts';
import { box, mirrored, parts, slab, smoothed } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bowtie'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.12,
  habitat: 'concert stage',
  wornOn: 'neck',
  bestYaw: 5,
  coat: [RED],
  parts: parts(
    box(RED, [0, 0, 0.12], [0.34, 0.4, 0.32], { round: 0.11, name: 'knot' }),
    mirrored(
      slab(
        RED,
        [0, 0, 0.08],
        smoothed(
          [
            [0, -0.08],
            [0.9, -0.6],
            [1, -0.4],
            [0.92, 0],
            [1, 0.4],
            [0.9, 0.6],
            [0, 0.08],
          ],
          1,
        ),
        0.2,
        { bevel: 0.05, name: 'wing' },
      ),
      disc(WHITE, [0.45, 0, 0.18], 0.06, 0.02),
      [0.22, -0.22].map((y) => disc(WHITE, [0.74, y, 0.18], 0.07, 0.02)),
    ),
  ),
  // The middle of the wearer's neck.
  sockets: { grip: { at: [0, 0.45, -1.25], width: 2.4 } },
} satisfies Thing;
