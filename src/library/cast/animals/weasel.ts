import { ball } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { muzzle, whiskers } from '../../plans/muzzle.ts';
import { CHARCOAL, CREAM, PINK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#c9803f';

export default quadruped({
  synonyms: ['ferret', 'stoat'],
  metres: 0.45,
  habitat: 'woods',
  bestYaw: 60,
  fur: FUR,
  body: { at: [0, 0.42, 0], radii: [0.21, 0.22, 0.74] },
  head: {
    at: [0, 0.92, 0.74],
    size: 0.27,
    parts: [
      solid(FUR, SKULL),
      muzzle(WHITE, { radii: [0.5, 0.38, 0.55], nose: PINK }),
      whiskers(),
      eyes({ where: [30, 12], size: 0.19 }),
      roundEars(FUR, CREAM, 0.32, 48),
    ],
  },
  neck: 0.15,
  legs: { radius: 0.06, paw: WHITE },
  extras: [
    ball(WHITE, [0, 0.56, 0.64], [0.15, 0.24, 0.15], { name: 'chest' }),
    jointed(
      [FUR, CHARCOAL],
      [
        [0, 0.46, -0.62, 0.07],
        [0, 0.5, -1, 0.1],
        [0, 0.76, -1.3, 0.05],
      ],
    ),
  ],
});
