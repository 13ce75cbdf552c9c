import { ball, mirrored, tube } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid, stroke, type Form } from '../../plans/form.ts';
import { CHARCOAL, CREAM, INK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#9a8272';
const body: Form = { at: [0, 0.68, 0], radii: [0.36, 0.4, 0.66] };

export default quadruped({
  synonyms: ['aardvark'],
  metres: 1.8,
  habitat: 'savanna',
  bestYaw: 70,
  fur: FUR,
  body,
  head: {
    at: [0, 0.92, 0.74],
    size: 0.27,
    parts: [
      solid(FUR, SKULL),
      tube(
        FUR,
        [
          [0, -0.1, 0.4, 0.72],
          [0, -0.5, 1.7, 0.38],
          [0, -1.3, 2.8, 0.22],
        ],
        { name: 'nose' },
      ),
      ball(INK, [0, -1.38, 2.92], 0.2, { name: 'nose' }),
      tube(
        '#ff5c7a',
        [
          [0, -1.45, 2.9, 0.07],
          [0, -2, 3.2, 0.06],
          [0, -2.1, 3.7, 0.05],
        ],
        { name: 'tongue' },
      ),
      eyes({ where: [50, 18], size: 0.2 }),
      roundEars(FUR, CHARCOAL, 0.3),
    ],
  },
  neck: 0.2,
  snout: 2.6,
  legs: { radius: 0.11, lower: CREAM },
  extras: [
    mirrored(
      stroke(CHARCOAL, body, [35, -15, 0.22], [70, 12, 0.2], [120, 42, 0.05]),
      stroke(WHITE, body, [32, 12, 0.08], [62, 34, 0.08], [112, 52, 0.03]),
    ),
    jointed('#66544a', [
      [0, 0.78, -0.55, 0.15],
      [0, 0.74, -1.05, 0.33],
      [0, 0.42, -1.55, 0.1],
    ]),
  ],
});
