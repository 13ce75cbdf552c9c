import type { TubePoint } from '../../model.ts';
import { group, mirrored } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid, stroke, type Form } from '../../plans/form.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { EYE_WHITE, PINK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#33304a';
const body: Form = { at: [0, 0.5, 0], radii: [0.36, 0.33, 0.56] };
const TAIL: TubePoint[] = [
  [0, 0.6, -0.48, 0.1],
  [0, 0.85, -0.8, 0.24],
  [0, 1.3, -0.8, 0.31],
  [0, 1.62, -0.98, 0.25],
  [0, 1.6, -1.3, 0.08],
];

export default quadruped({
  metres: 0.65,
  habitat: 'woods',
  bestYaw: 52,
  fur: FUR,
  body,
  head: {
    at: [0, 0.8, 0.58],
    size: 0.35,
    parts: [
      solid(FUR, SKULL),
      muzzle(WHITE, { nose: PINK }),
      stroke(WHITE, SKULL, [0, 0, 0.06], [0, 35, 0.14], [0, 70, 0.3], [180, 50, 0.3]),
      eyes({ where: [30, 10], size: 0.14, rim: EYE_WHITE }),
      roundEars(FUR, PINK, 0.24, 50),
    ],
  },
  legs: { radius: 0.08 },
  extras: [
    mirrored(stroke(WHITE, body, [20, 45, 0.15], [90, 58, 0.22], [160, 35, 0.15])),
    jointed(FUR, TAIL),
    group(
      { scale: [1.12, 1, 1] },
      jointed(
        WHITE,
        TAIL.map(([x, y, z, radius]) => [x, y, z, radius * 0.93]),
      ),
    ),
  ],
});
