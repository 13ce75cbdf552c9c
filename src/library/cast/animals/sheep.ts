import { around, ball, group, repeat } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { on, SKULL, solid, type Form } from '../../plans/form.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { EYE_WHITE, INK, PINK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FACE = '#6b5860';
const body: Form = { at: [0, 0.68, 0], radii: [0.44, 0.4, 0.58] };

export default quadruped({
  synonyms: ['lamb', 'ewe'],
  metres: 1.2,
  habitat: 'meadow',
  fur: WHITE,
  body,
  head: {
    at: [0, 1.06, 0.74],
    size: 0.37,
    parts: [
      solid(FACE, SKULL),
      muzzle(FACE, { radii: [0.56, 0.46, 0.52], nose: PINK }),
      eyes({ where: [29, 10], size: 0.18, rim: EYE_WHITE }),
      pointedEars(FACE, PINK, [0.3, 0.95], 72, 104),
      group(
        { name: 'wool' },
        around(5, () => ball(WHITE, [0, 0.82, 0.42], 0.4)),
        ball(WHITE, [0, 1.05, 0], 0.42),
      ),
    ],
  },
  legs: { radius: 0.085, upper: FACE, hoof: INK },
  extras: [
    group(
      { name: 'wool', gloss: 0 },
      [
        [8, -14],
        [8, 24],
        [4, 62],
      ].map(([count, up]) =>
        repeat(count!, (index) =>
          on(body, [((index + (up! > 0 ? 0.5 : 0)) * 360) / count!, up!], ball(WHITE, [0, 0, -0.07], 0.235)),
        ),
      ),
    ),
    ball(WHITE, [0, 0.83, -0.76], 0.12, { bone: 'tail' }),
  ],
});
