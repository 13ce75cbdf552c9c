import { tube } from '../../modelling/index.ts';
import { eyes } from '../../plans/face.ts';
import { dorsalFin, flippers, swimmer } from '../../plans/fish.ts';
import { fin, sliced, type Form } from '../../plans/form.ts';
import { EYE_WHITE, WHITE } from '../../plans/palette.ts';
import { points } from '../../scenery/blocks.ts';

const BACK = '#2f62d9';
const body: Form = { at: [0, 0.7, 0], radii: [0.26, 0.38, 0.95] };

export default swimmer({
  synonyms: ['marlin'],
  metres: 3,
  bestYaw: 72,
  coat: [BACK],
  body,
  parts: [
    sliced([WHITE, '#8fd6f7', BACK, BACK], body),
    tube(
      BACK,
      [
        [0, 0.74, 0.8, 0.12],
        [0, 0.76, 1.15, 0.045],
        [0, 0.78, 1.9, 0.012],
      ],
      { name: 'nose' },
    ),
    eyes({ form: body, where: [42, 12], size: 0.075, rim: EYE_WHITE }),
    dorsalFin(BACK, [0, 1.05, 0.2], 0.6),
    flippers(BACK, [0.2, 0.55, 0.3], 0.45),
    tube(
      BACK,
      [
        [0, 0.7, -0.7, 0.14],
        [0, 0.7, -1.05, 0.06],
      ],
      { bone: 'tail' },
    ),
    fin(BACK, [0, 0.7, -1], points(0.15, 0, -0.5, 0.75, -0.2, 0, -0.5, -0.7), 0.06, {
      bone: 'tailTip',
      name: 'tail',
    }),
  ],
});
