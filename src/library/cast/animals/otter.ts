import { ball } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { patch, SKULL, solid, type Form } from '../../plans/form.ts';
import { muzzle, whiskers } from '../../plans/muzzle.ts';
import { WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#8a5a3c';
const PALE = '#efd9b8';
const body: Form = { at: [0, 0.46, 0], radii: [0.3, 0.3, 0.74] };

export default quadruped({
  synonyms: ['sea otter'],
  metres: 1,
  habitat: 'lake',
  bestYaw: 50,
  fur: FUR,
  body,
  head: {
    at: [0, 0.92, 0.72],
    size: 0.35,
    parts: [
      solid(FUR, SKULL),
      ball(PALE, [0, -0.34, 0.22], [1.02, 0.62, 0.8]),
      muzzle(WHITE, { radii: [0.52, 0.32, 0.38], noseSize: 0.21 }),
      whiskers(),
      eyes({ where: [30, 14], size: 0.16 }),
      roundEars(FUR, '#54382a', 0.18, 66),
    ],
  },
  neck: 0.22,
  legs: { radius: 0.085, paw: '#54382a' },
  extras: [
    ball(PALE, [0, 0.56, 0.6], [0.22, 0.27, 0.2], { name: 'chest' }),
    patch(PALE, body, [0, -90], [0.7, 0.7]),
    jointed(FUR, [
      [0, 0.44, -0.55, 0.19],
      [0, 0.26, -1.02, 0.13],
      [0, 0.24, -1.55, 0.03],
    ]),
  ],
});
