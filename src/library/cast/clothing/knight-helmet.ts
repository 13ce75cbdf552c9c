import { ball, group, lathe, mirrored, ring, rod, tube } from '../../modelling/index.ts';
import { dome, hat } from '../../plans/hats.ts';
import { GOLD, INK, RED, STEEL } from '../../plans/palette.ts';
import { costumeHat } from '../../plans/props/hats.ts';

const VISOR = '#9aa7bf';

export default {
  // Open in front, with its visor up, so that the wearer is still known by its face.
  ...costumeHat(
    STEEL,
    group(
      { gloss: 1 },
      hat(
        dome(STEEL, 1.1, 0.85),
        ring(GOLD, [0, 0, 0], 1.08, 0.07),
        lathe(
          VISOR,
          [0, 0, 0],
          [
            [1.1, 0.05],
            [1.3, 0.32],
            [0.95, 0.72],
          ],
          { arc: 150, name: 'visor' },
        ),
        [-36, -12, 12, 36].map((angle) =>
          group({ turn: [0, angle, 0] }, rod(INK, [0, 0.1, 1.14], [0, 0.29, 1.28], 0.05)),
        ),
      ),
      lathe(
        STEEL,
        [0, 0, 0],
        [
          [0.9, -0.92],
          [0.98, -0.92],
          [1.16, -0.45],
          [1.2, 0],
          [1.1, 0.6],
          [1.1, 0],
          [0.9, -0.92],
        ],
        { arc: 250, turn: [0, 180, 0] },
      ),
      ring(GOLD, [0, -0.92, 0], 0.94, 0.08, { name: 'collar' }),
      mirrored(ball(GOLD, [1.17, 0.5, 0.12], [0.08, 0.17, 0.17], { name: 'hinge' })),
      // A wearer's head hides these two. With none, they are the dark inside and the guard across it.
      ball(INK, [0, -0.08, -0.05], [0.86, 0.86, 0.72], { gloss: 0, name: 'lining' }),
      [-0.36, -0.12, 0.12, 0.36].map((x) => rod(STEEL, [x, -0.45, 0.66], [x, 0.4, 0.68], 0.05)),
    ),
    tube(
      RED,
      [
        [0, 1.3, -0.15, 0.12],
        [0, 1.8, -0.3, 0.3],
        [0, 1.75, -0.9, 0.32],
        [0, 1.1, -1.4, 0.1],
      ],
      { name: 'plume' },
    ),
  ),
  synonyms: ['knights helmet', "knight 's helmet"],
  habitat: 'castle',
  bestYaw: 25,
};
