import { mirrored } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { OVER_A_PATCH, patch, SKULL, solid } from '../../plans/form.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { CREAM, EYE_WHITE, INK } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#d9b17c';
const DARK = '#5c4132';

export default critter({
  metres: 0.5,
  habitat: 'savanna',
  bestYaw: 32,
  fur: FUR,
  belly: CREAM,
  paws: DARK,
  armLength: 0.42,
  foot: 1.8,
  body: { at: [0, 0.85, 0], radii: [0.29, 0.66, 0.28] },
  headSize: 0.36,
  head: [
    solid(FUR, SKULL),
    muzzle(CREAM, { radii: [0.4, 0.32, 0.62] }),
    mirrored(patch(DARK, SKULL, [30, 10], [0.3, 0.27])),
    eyes({ form: OVER_A_PATCH, where: [29, 10], size: 0.13, rim: EYE_WHITE }),
    roundEars(DARK, INK, 0.22, 80),
  ],
  extras: jointed(
    [DARK, FUR],
    [
      [0, 0.4, -0.2, 0.09],
      [0.1, 0.14, -0.55, 0.07],
      [0.3, 0.08, -1, 0.03],
    ],
  ),
});
