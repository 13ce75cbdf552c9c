import { ball, mirrored, tube } from '../../modelling/index.ts';
import { tuftedTail } from '../../plans/equine.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid, type Form } from '../../plans/form.ts';
import { nostrils } from '../../plans/muzzle.ts';
import { CREAM, EYE_WHITE, INK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#8a5a3c';
const WOOL = '#54382a';
const snout: Form = { at: [0, -0.45, 0.75], radii: [0.6, 0.45, 0.52] };

export default quadruped({
  synonyms: ['buffalo', 'yak'],
  metres: 3,
  habitat: 'savanna',
  bestYaw: 56,
  fur: FUR,
  coat: [FUR, WOOL],
  body: { at: [0, 0.88, 0], radii: [0.48, 0.48, 0.82] },
  head: {
    at: [0, 1.02, 1.02],
    size: 0.42,
    parts: [
      solid(FUR, SKULL),
      solid('#c49a7a', snout, { name: 'nose' }),
      nostrils(snout, [26, 14], 0.11),
      eyes({ where: [32, 10], size: 0.13, rim: EYE_WHITE }),
      ball(WOOL, [0, 0.65, 0.05], [0.92, 0.6, 0.85], { name: 'mane' }),
      leaf(WOOL, [0, -0.65, 0.4], [0.42, 0.9, 0.42], { turn: [180, 0, 0], name: 'mane' }),
      mirrored(
        tube(
          CREAM,
          [
            [0.8, 0.45, 0.1, 0.2],
            [1.3, 0.65, 0.15, 0.15],
            [1.3, 1.25, 0.2, 0.03],
          ],
          { name: 'horn' },
        ),
      ),
    ],
  },
  snout: 1.3,
  legs: { radius: 0.13, hoof: INK },
  extras: [
    ball(WOOL, [0, 1.1, 0.32], [0.6, 0.7, 0.62], { name: 'hump' }),
    tuftedTail(FUR, WOOL, [0, 1.08, -0.72]),
  ],
});
