import { ball, group, mirrored, tube } from '../../modelling/index.ts';
import { tuftedTail } from '../../plans/equine.ts';
import { cheeks, eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { CREAM } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const HIDE = '#9aa6c4';

export default quadruped({
  metres: 4.5,
  habitat: 'savanna',
  bestYaw: 42,
  fur: HIDE,
  body: { at: [0, 1, 0], radii: [0.64, 0.62, 0.82] },
  head: {
    at: [0, 1.48, 0.82],
    size: 0.54,
    parts: [
      solid(HIDE, SKULL),
      eyes({ where: [32, 10], size: 0.15 }),
      cheeks(HIDE, SKULL, [48, -14]),
      jointed(
        HIDE,
        [
          [0, -0.12, 0.7, 0.42],
          [0, -0.55, 1.2, 0.3],
          [0, -1.1, 1.42, 0.24],
          [0, -1.35, 1.85, 0.2],
          [0, -1.02, 2.2, 0.19],
        ],
        'trunk',
      ),
      mirrored(
        tube(
          '#fff6e0',
          [
            [0.42, -0.55, 0.62, 0.13],
            [0.58, -0.88, 0.98, 0.11],
            [0.64, -0.82, 1.45, 0.03],
          ],
          { name: 'tusk', gloss: 0.7 },
        ),
        group(
          { at: [0.8, 0.1, -0.15], turn: [0, 18, 0], bone: 'earL' },
          ball(HIDE, [0, 0, 0], 0.2),
          ball(HIDE, [0.62, 0, 0], [0.82, 1, 0.14], { turn: [0, 0, -14] }),
          ball('#f5b5c4', [0.66, -0.02, 0.07], [0.58, 0.74, 0.11], { turn: [0, 0, -14] }),
        ),
      ),
    ],
  },
  snout: 2,
  legs: { radius: 0.21, hoof: HIDE },
  extras: [
    tuftedTail(HIDE, '#555c7a', [0, 1.2, -0.74]),
    mirrored(
      (['forearmL', 'shinL'] as const).map((bone, index) =>
        group(
          { at: [0.358, 0.06, 0.426 - index * 0.852], bone, name: 'toe' },
          [-36, 0, 36].map((yaw) => group({ turn: [0, yaw, 0] }, ball(CREAM, [0, 0, 0.22], 0.06))),
        ),
      ),
    ),
  ],
});
