import { ball, group, mirrored, ring, tube } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { tuftedTail } from '../../plans/equine.ts';
import { brows, eyes } from '../../plans/face.ts';
import { SKULL, solid, type Form } from '../../plans/form.ts';
import { nostrils } from '../../plans/muzzle.ts';
import { CREAM, EYE_WHITE, GOLD, INK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#6e4232';
const snout: Form = { at: [0, -0.45, 0.72], radii: [0.74, 0.5, 0.6] };

export default quadruped({
  metres: 2.6,
  habitat: 'farm',
  fur: FUR,
  body: { at: [0, 0.85, 0], radii: [0.5, 0.5, 0.78] },
  head: {
    at: [0, 1.22, 0.92],
    size: 0.42,
    parts: [
      solid(FUR, SKULL),
      solid('#d9a585', snout, { name: 'nose' }),
      nostrils(snout, [24, 14], 0.11),
      ring(GOLD, [0, -0.62, 1.34], 0.22, 0.05, { turn: [80, 0, 0], gloss: 1, name: 'ring' }),
      eyes({ where: [28, 15], size: 0.14, rim: EYE_WHITE }),
      group({ turn: [-12, 0, 0] }, brows(INK, 8, 0.07)),
      pointedEars(FUR, '#d9a585', [0.26, 0.65], 78, 100),
      mirrored(
        tube(
          CREAM,
          [
            [0.6, 0.6, 0, 0.24],
            [1.35, 0.7, 0.05, 0.2],
            [1.7, 1.1, 0.3, 0.13],
            [1.62, 1.6, 0.5, 0.02],
          ],
          { name: 'horn' },
        ),
      ),
    ],
  },
  snout: 1.3,
  legs: { radius: 0.135, hoof: INK },
  extras: [ball(FUR, [0, 1.02, 0.35], [0.52, 0.55, 0.48]), tuftedTail(FUR, INK, [0, 1.08, -0.68])],
});
