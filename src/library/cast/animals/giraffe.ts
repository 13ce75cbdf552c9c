import { ball, group, mirrored, repeat, rod, tube } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { tuftedTail } from '../../plans/equine.ts';
import { spots, type Form } from '../../plans/form.ts';
import { longFace } from '../../plans/muzzle.ts';
import { CREAM, PINK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#fbc653';
const SPOT = '#b5622a';
const body: Form = { at: [0, 1.15, 0], radii: [0.38, 0.4, 0.6] };

export default quadruped({
  metres: 5,
  pattern: ['patches'],
  habitat: 'savanna',
  bestYaw: 58,
  fur: FUR,
  coat: [FUR, SPOT],
  body,
  head: {
    at: [0, 2.85, 0.74],
    size: 0.36,
    parts: [
      longFace(FUR, CREAM, 1.1),
      pointedEars(FUR, PINK, [0.28, 0.85], 62, 72),
      mirrored(
        group(
          { name: 'horn' },
          rod(FUR, [0.3, 0.7, -0.1], [0.38, 1.45, -0.2], 0.11),
          ball(SPOT, [0.38, 1.5, -0.2], 0.2),
        ),
      ),
    ],
  },
  neck: 0.155,
  snout: 1.6,
  legs: { radius: 0.085, hoof: '#5b3520' },
  extras: [
    mirrored(
      spots(
        SPOT,
        body,
        [62, 22, 0.27],
        [98, 30, 0.27],
        [135, 20, 0.27],
        [88, -10, 0.22],
        [125, 62, 0.24],
        [25, -5, 0.22],
      ),
    ),
    group(
      { bone: 'neck' },
      mirrored(
        repeat(5, (index) =>
          ball(
            SPOT,
            [0.135 - index * 0.01, 1.6 + index * 0.22, 0.42 + index * 0.042 + (index % 2) * 0.07],
            [0.085, 0.11, 0.12],
          ),
        ),
      ),
      tube(
        SPOT,
        [
          [0, 1.55, 0.22, 0.05],
          [0, 2.1, 0.35, 0.06],
          [0, 2.75, 0.48, 0.05],
        ],
        { name: 'mane' },
      ),
    ),
    tuftedTail(FUR, '#5b3520', [0, 1.32, -0.52]),
  ],
});
