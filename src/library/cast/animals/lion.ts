import { ball, group, repeat } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { catFace } from '../../plans/feline.ts';
import { leaf, type Form } from '../../plans/form.ts';
import { CREAM, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#f2b650';
const MANE = '#b5561f';
const body: Form = { at: [0, 0.76, 0], radii: [0.41, 0.42, 0.72] };

export default quadruped({
  metres: 2.5,
  habitat: 'savanna',
  bestYaw: 40,
  fur: FUR,
  coat: [FUR, MANE],
  body,
  head: {
    at: [0, 1.3, 0.78],
    size: 0.42,
    parts: [
      catFace(FUR, CREAM, WHITE, '#6b3524'),
      group({ at: [0, 0, 0.22] }, roundEars(FUR, MANE, 0.28)),
      group(
        { name: 'mane' },
        ball(MANE, [0, -0.1, -0.5], [1.4, 1.4, 0.95]),
        repeat(12, (index) =>
          group(
            { at: [0, -0.08, -0.15], turn: [0, 0, index * 30] },
            leaf(MANE, [0, 0.75, 0], [0.46, 1.05, 0.42], { turn: [-10, 0, 0] }),
          ),
        ),
      ),
    ],
  },
  legs: { radius: 0.135, paw: CREAM },
  extras: [
    jointed(FUR, [
      [0, 0.9, -0.62, 0.06],
      [0, 0.82, -0.95, 0.05],
      [0, 0.95, -1.18, 0.045],
      [0, 1.2, -1.24, 0.045],
    ]),
    leaf(MANE, [0, 1.17, -1.24], [0.12, 0.32, 0.12], { bone: 'tailTip', name: 'tail' }),
  ],
});
