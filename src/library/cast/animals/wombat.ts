import { ball } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#96806e';

export default quadruped({
  metres: 1,
  habitat: 'meadow',
  bestYaw: 38,
  fur: FUR,
  body: { at: [0, 0.62, 0], radii: [0.56, 0.5, 0.68] },
  head: {
    at: [0, 0.84, 0.62],
    size: 0.48,
    parts: [
      ball(FUR, [0, -0.05, 0], [1.15, 0.92, 0.97]),
      muzzle('#b5a08c', { radii: [0.55, 0.38, 0.4], nose: '#45383d', noseSize: 0.32 }),
      eyes({ where: [34, 12], size: 0.125 }),
      pointedEars(FUR, '#d9b0a3', [0.3, 0.48], 44, 36),
    ],
  },
  legs: { radius: 0.145, paw: '#5b4a42' },
  extras: [],
});
