import { ball, mirrored, rod } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid, type Form } from '../../plans/form.ts';
import { EYE_WHITE, PINK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const HIDE = '#a08fc4';
const snout: Form = { at: [0, -0.35, 0.95], radii: [1.08, 0.66, 0.88] };

export default quadruped({
  synonyms: ['hippopotamus'],
  metres: 3.5,
  habitat: 'savanna',
  fur: HIDE,
  body: { at: [0, 0.76, 0], radii: [0.62, 0.56, 0.82] },
  head: {
    at: [0, 1.12, 0.78],
    size: 0.44,
    parts: [
      solid(HIDE, SKULL),
      solid(HIDE, snout),
      ball('#e8b5cf', [0, -0.72, 0.85], [0.95, 0.42, 0.86], { bone: 'jaw' }),
      mirrored(
        ball(HIDE, [0.42, 0.12, 1.36], 0.2),
        ball('#54457d', [0.44, 0.18, 1.5], 0.085),
        rod(WHITE, [0.58, -0.75, 1.52], [0.6, -0.48, 1.64], 0.1, { name: 'tooth' }),
      ),
      eyes({ where: [28, 32], size: 0.16, rim: EYE_WHITE }),
      roundEars(HIDE, PINK, 0.24),
    ],
  },
  snout: 1.7,
  legs: { radius: 0.18 },
  extras: leaf(HIDE, [0, 0.9, -0.76], [0.07, 0.3, 0.07], { turn: [-130, 0, 0], bone: 'tail' }),
});
