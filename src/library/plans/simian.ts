import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { mirrored, parts } from '../modelling/index.ts';
import { eyes, grin } from './face.ts';
import { OVER_A_PATCH, patch, SKULL, solid, type Form } from './form.ts';
import { nostrils } from './muzzle.ts';

const CHOPS: Form = { at: [0, -0.38, 0.62], radii: [0.66, 0.44, 0.5] };

export const simianFace = (fur: Hex, skin: Hex): Part[] =>
  parts(
    solid(fur, SKULL),
    mirrored(patch(skin, SKULL, [21, 8], [0.38, 0.44])),
    solid(skin, CHOPS),
    nostrils(CHOPS, [9, 26], 0.05),
    grin(CHOPS, -10, 42, 0.045),
    eyes({ form: OVER_A_PATCH, where: [21, 9], size: 0.15 }),
  );
