import { mirrored, tube } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, sliced, solid, type Form } from '../../plans/form.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { INK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#dd9f55';
const body: Form = { at: [0, 1.02, 0], radii: [0.29, 0.31, 0.58] };

export default quadruped({
  synonyms: ['antelope', 'impala'],
  metres: 1.4,
  habitat: 'savanna',
  bestYaw: 58,
  fur: FUR,
  body,
  hide: sliced([WHITE, WHITE, '#54382a', FUR, FUR, FUR], body),
  head: {
    at: [0, 1.74, 0.62],
    size: 0.29,
    parts: [
      solid(FUR, SKULL),
      muzzle(WHITE, { radii: [0.42, 0.38, 0.75], noseSize: 0.2 }),
      eyes({ where: [36, 12], size: 0.22 }),
      pointedEars(FUR, WHITE, [0.3, 1.05], 66, 70),
      mirrored(
        tube(
          '#54382a',
          [
            [0.3, 0.75, 0, 0.17],
            [0.48, 1.6, -0.3, 0.14],
            [0.6, 2.3, -0.65, 0.1],
            [0.42, 2.95, -0.55, 0.03],
          ],
          { name: 'horn' },
        ),
      ),
    ],
  },
  neck: 0.13,
  snout: 1.5,
  legs: { radius: 0.055, hoof: INK },
  extras: leaf('#54382a', [0, 1.12, -0.52], [0.06, 0.3, 0.06], { turn: [-120, 0, 0], bone: 'tail' }),
});
