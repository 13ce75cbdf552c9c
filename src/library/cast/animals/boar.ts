import { ball, mirrored, repeat, tube } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { tuftedTail } from '../../plans/equine.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid } from '../../plans/form.ts';
import { EYE_WHITE, INK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#7a5c4c';

export default quadruped({
  synonyms: ['wild boar', 'warthog'],
  metres: 1.3,
  habitat: 'woods',
  bestYaw: 52,
  fur: FUR,
  body: { at: [0, 0.7, 0], radii: [0.44, 0.47, 0.7] },
  head: {
    at: [0, 0.86, 0.7],
    size: 0.42,
    parts: [
      solid(FUR, SKULL),
      tube(FUR, [
        [0, -0.15, 0.5, 0.62],
        [0, -0.3, 1.2, 0.36],
      ]),
      ball('#e89a9a', [0, -0.3, 1.5], [0.38, 0.32, 0.14], { name: 'snout' }),
      mirrored(
        ball(INK, [0.14, -0.3, 1.62], [0.06, 0.1, 0.04]),
        tube(
          WHITE,
          [
            [0.35, -0.55, 1, 0.12],
            [0.66, -0.35, 1.15, 0.1],
            [0.68, 0.15, 1.2, 0.02],
          ],
          { name: 'tusk' },
        ),
      ),
      eyes({ where: [34, 22], size: 0.12, rim: EYE_WHITE }),
      pointedEars(FUR, '#e89a9a', [0.32, 0.7], 42, 34),
    ],
  },
  snout: 1.5,
  legs: { radius: 0.1, hoof: INK },
  extras: [
    repeat(6, (tuft) =>
      leaf('#3d2e2e', [0, 1.08 - tuft ** 2 * 0.006, 0.32 - tuft * 0.15], [0.09, 0.36, 0.13], {
        turn: [-28, 0, 0],
        name: 'mane',
      }),
    ),
    tuftedTail(FUR, INK, [0, 0.9, -0.62]),
  ],
});
