import { group, lathe, ring, rod, tube } from '../../modelling/index.ts';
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
          [1.1, -0.6],
          [1.22, -0.6],
          [1.12, 0.55],
          [1.1, -0.6],
        ],
        { arc: 215, turn: [0, 180, 0] },
      ),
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
  bestYaw: 40,
};
