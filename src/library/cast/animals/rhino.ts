import { ball, group, tube } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { tuftedTail } from '../../plans/equine.ts';
import { longFace } from '../../plans/muzzle.ts';
import { CHARCOAL, CREAM, PINK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const HIDE = '#969db0';

export default quadruped({
  synonyms: ['rhinoceros'],
  metres: 3.6,
  habitat: 'savanna',
  bestYaw: 58,
  fur: HIDE,
  body: { at: [0, 0.82, 0], radii: [0.56, 0.54, 0.82] },
  head: {
    at: [0, 1.08, 0.88],
    size: 0.42,
    parts: [
      longFace(HIDE, HIDE, 1.1, 0.74),
      pointedEars(HIDE, PINK, [0.28, 0.7], 36, 28),
      group(
        { name: 'horn' },
        tube(CREAM, [
          [0, -0.1, 1.3, 0.34],
          [0, 0.55, 1.62, 0.2],
          [0, 1.2, 1.6, 0.03],
        ]),
        tube(CREAM, [
          [0, 0.35, 0.75, 0.22],
          [0, 0.9, 0.92, 0.03],
        ]),
      ),
    ],
  },
  snout: 1.7,
  legs: { radius: 0.17, hoof: '#6f7690' },
  extras: [ball(HIDE, [0, 0.92, 0.32], [0.57, 0.55, 0.42]), tuftedTail(HIDE, CHARCOAL, [0, 1, -0.74])],
});
