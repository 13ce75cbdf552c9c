import { mirrored, tube } from '../../modelling/index.ts';
import { eyes, grin } from '../../plans/face.ts';
import { flippers, swimmer } from '../../plans/fish.ts';
import { fin, sliced, spots, type Form } from '../../plans/form.ts';
import { EYE_WHITE, INK, WHITE } from '../../plans/palette.ts';
import { points } from '../../scenery/blocks.ts';

const BACK = '#5f8fb0';
const body: Form = { at: [0, 0.6, 0], radii: [0.24, 0.4, 0.9] };

export default swimmer({
  synonyms: ['trout', 'tuna'],
  metres: 0.7,
  pattern: ['scales'],
  bestYaw: 70,
  coat: [BACK],
  body,
  parts: [
    sliced([WHITE, '#ff9a8f', '#b8cfe0', BACK], body),
    eyes({ form: body, where: [38, 14], size: 0.08, rim: EYE_WHITE }),
    grin(body, -12, 24, 0.025),
    fin(BACK, [0, 0.9, 0], points(0.3, -0.1, 0.2, 0.24, -0.35, 0.14, -0.35, -0.1), 0.05, { name: 'fin' }),
    mirrored(spots(INK, body, [70, 38, 0.05], [88, 44, 0.05], [104, 36, 0.05], [122, 34, 0.05])),
    flippers(BACK, [0.18, 0.48, 0.35], 0.34),
    tube(
      BACK,
      [
        [0, 0.6, -0.7, 0.13],
        [0, 0.6, -1, 0.07],
      ],
      { bone: 'tail' },
    ),
    fin(BACK, [0, 0.6, -0.95], points(0.1, 0, -0.5, 0.5, -0.32, 0, -0.5, -0.5), 0.06, {
      bone: 'tailTip',
      name: 'tail',
    }),
  ],
});
