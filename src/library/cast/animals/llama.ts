import { ball, cylinder } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid, type Form } from '../../plans/form.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { GOLD, LEATHER, PINK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const WOOL = '#fbeedb';
const body: Form = { at: [0, 0.88, 0], radii: [0.4, 0.4, 0.6] };

export default quadruped({
  metres: 1.8,
  habitat: 'mountains',
  fur: WOOL,
  body,
  head: {
    at: [0, 1.98, 0.52],
    size: 0.32,
    parts: [
      solid(WOOL, SKULL),
      muzzle('#e8cba8', { radii: [0.48, 0.4, 0.55], nose: LEATHER }),
      eyes({ where: [32, 10], size: 0.18, lashes: true }),
      pointedEars(WOOL, PINK, [0.24, 1.1], 32, 10),
      [-0.35, 0, 0.35].map((x) => ball(WOOL, [x, 0.8, 0.35], 0.34)),
    ],
  },
  neck: 0.21,
  legs: { radius: 0.09, hoof: LEATHER },
  extras: [
    (['#ff4f8b', GOLD, '#2fc9c0', GOLD, '#ff4f8b'] as const).map((paint, index) =>
      cylinder(paint, [0, 0.88, 0.08 - index * 0.09], 0.42, 0.09, {
        arc: 200,
        turn: [-90, 0, 0],
        name: 'blanket',
      }),
    ),
    ball(WOOL, [0, 1.08, -0.62], [0.12, 0.15, 0.14], { bone: 'tail' }),
  ],
});
