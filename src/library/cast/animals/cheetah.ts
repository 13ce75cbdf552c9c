import { mirrored, repeat } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { catFace } from '../../plans/feline.ts';
import { patch, SKULL, spots, stroke, type Form } from '../../plans/form.ts';
import { CREAM, INK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#f2c56b';
const SPOT = '#33262b';
const body: Form = { at: [0, 1, 0], radii: [0.27, 0.31, 0.76] };

export default quadruped({
  metres: 1.9,
  pattern: ['spots', SPOT],
  habitat: 'savanna',
  bestYaw: 58,
  fur: FUR,
  body,
  head: {
    at: [0, 1.48, 0.84],
    size: 0.33,
    parts: [
      catFace(FUR, CREAM, '#ffb13d', INK),
      roundEars(FUR, SPOT, 0.25, 50),
      mirrored(stroke(SPOT, SKULL, [15, 2, 0.05], [20, -12, 0.07], [32, -24, 0.09])),
      spots(SPOT, SKULL, [0, 48, 0.08], [-28, 44, 0.08], [28, 44, 0.08]),
    ],
  },
  neck: 0.16,
  legs: { radius: 0.075, paw: CREAM },
  extras: [
    mirrored(
      repeat(14, (index) =>
        patch(SPOT, body, [42 + index * 8, [8, 46, -16, 26, 66][index % 5]!], [0.07, 0.13]),
      ),
    ),
    jointed(
      [FUR, SPOT],
      [
        [0, 1.08, -0.68, 0.06],
        [0, 0.8, -1, 0.05],
        [0, 0.72, -1.3, 0.05],
        [0, 0.86, -1.55, 0.06],
        [0, 1.05, -1.62, 0.07],
      ],
    ),
  ],
});
