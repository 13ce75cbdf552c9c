import { tube } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { forelock, tuftedTail } from '../../plans/equine.ts';
import { longFace } from '../../plans/muzzle.ts';
import { WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#9592a3';
const HAIR = '#45404f';

export default quadruped({
  synonyms: ['burro'],
  metres: 1.9,
  habitat: 'farm',
  bestYaw: 55,
  fur: FUR,
  body: { at: [0, 0.88, 0], radii: [0.42, 0.43, 0.68] },
  head: {
    at: [0, 1.55, 0.8],
    size: 0.38,
    parts: [
      longFace(FUR, WHITE, 1.15, 0.74),
      pointedEars(FUR, '#f0c9cf', [0.32, 1.65], 28, 20),
      forelock(HAIR),
    ],
  },
  neck: 0.23,
  snout: 1.7,
  legs: { radius: 0.1, hoof: HAIR },
  extras: [
    tube(
      HAIR,
      [
        [0, 1.75, 0.5, 0.09],
        [0, 1.5, 0.38, 0.1],
        [0, 1.27, 0.2, 0.07],
      ],
      { bone: 'neck', name: 'mane' },
    ),
    tuftedTail(FUR, HAIR, [0, 1.05, -0.6]),
  ],
});
