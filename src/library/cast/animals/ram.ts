import type { TubePoint } from '../../model.ts';
import { ball, mirrored, repeat, tube } from '../../modelling/index.ts';
import { eyes } from '../../plans/face.ts';
import { on, SKULL, solid, type Form } from '../../plans/form.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { CREAM, INK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FACE = '#c9a98a';
const body: Form = { at: [0, 0.82, 0], radii: [0.46, 0.44, 0.66] };
const HORN = Array.from({ length: 9 }, (_, step): TubePoint => {
  const [angle, reach] = [0.5 - step * 0.72, 0.72 - step * 0.035];
  return [
    0.6 + step * 0.1,
    0.1 + Math.cos(angle) * reach,
    -0.2 + Math.sin(angle) * reach,
    0.34 - step * 0.034,
  ];
});

export default quadruped({
  synonyms: ['bighorn'],
  metres: 1.4,
  habitat: 'mountains',
  fur: FACE,
  coat: [WHITE],
  body,
  hide: [
    solid(WHITE, body),
    repeat(16, (curl) =>
      on(body, [curl * 137.5, curl * 6 - 20], ball(WHITE, [0, 0, -0.08], 0.22, { name: 'wool' })),
    ),
  ],
  head: {
    at: [0, 1.3, 0.72],
    size: 0.35,
    parts: [
      solid(FACE, SKULL),
      muzzle(CREAM, { radii: [0.5, 0.4, 0.6] }),
      eyes({ where: [30, 12] }),
      mirrored(tube('#9a6a3a', HORN, { name: 'horn' })),
    ],
  },
  legs: { radius: 0.085, hoof: INK },
  extras: ball(WHITE, [0, 0.95, -0.76], 0.13, { bone: 'tail' }),
});
