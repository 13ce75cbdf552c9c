import type { Thing } from '../../model.ts';
import { around, ball, group, mirrored, onBall, parts, ring } from '../../modelling/index.ts';
import { opening } from '../../plans/props/mechanisms.ts';
import { BROWN, SAND, WOOD } from '../../plans/props/palette.ts';
import { ACROSS, dome, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['pecan'],
  category: 'food',
  plan: 'prop',
  metres: 0.05,
  habitat: 'forest',
  affords: ['edible', 'breakable', 'rolls'],
  bestYaw: 10,
  posedBy: { open: 'crack shell' },
  parts: parts(
    group(
      { bone: 'whole', name: 'shell' },
      ball(BROWN, [0, 0.62, 0], [0.54, 0.6, 0.52]),
      ring(SAND, [0, 0.62, 0], 0.56, 0.05, { turn: ACROSS, scale: [1.12, 1, 1] }),
      around(8, (index) =>
        row(4, 33, (up) =>
          onBall(
            [0, 0.62, 0],
            [0.5, 0.56, 0.48],
            [22, up + (index % 2) * 10],
            ball(WOOD, [0, 0, 0], [0.2 - Math.abs(up) / 700, 0.2, 0.09]),
          ),
        ),
      ),
    ),
    mirrored(
      dome(WOOD, [0.6, 0.46, 0], 0.5, 0.42, { turn: [210, 0, 0], bone: 'opened' }),
      ball(SAND, [0.6, 0.47, 0.04], [0.38, 0.2, 0.38], { rough: 0.35, bone: 'opened', name: 'kernel' }),
    ),
  ),
  ...opening([0, 0.4, 0]),
} satisfies Thing;
