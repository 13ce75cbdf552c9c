import { group } from '../../modelling/index.ts';
import { eyes, grin } from '../../plans/face.ts';
import { flippers, swimmer } from '../../plans/fish.ts';
import { solid, type Form } from '../../plans/form.ts';
import { EYE_WHITE, GOLD } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';

const HIDE = '#5c9a6b';
const body: Form = { at: [0, 0.7, 0.75], radii: [0.22, 0.24, 0.42] };

export default swimmer({
  metres: 1.2,
  bestYaw: 70,
  coat: [HIDE],
  body,
  parts: [
    solid(HIDE, body),
    eyes({ form: body, where: [42, 22], size: 0.065, rim: EYE_WHITE }),
    grin(body, -14, 60, 0.04),
    flippers(GOLD, [0.16, 0.62, 0.45], 0.26),
    group(
      { scale: [0.85, 1, 1] },
      jointed(
        [GOLD, HIDE],
        [
          [0, 0.7, 0.6, 0.22],
          [0, 0.55, 0.15, 0.2],
          [0, 0.3, -0.25, 0.18],
          [0, 0.42, -0.7, 0.16],
          [0, 0.68, -1.05, 0.13],
          [0, 0.6, -1.4, 0.08],
          [0, 0.4, -1.62, 0.02],
        ],
      ),
    ),
  ],
});
