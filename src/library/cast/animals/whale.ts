import { around, ball, group, tube } from '../../modelling/index.ts';
import { eyes, grin } from '../../plans/face.ts';
import { flippers, flukes, swimmer } from '../../plans/fish.ts';
import { solid, type Form } from '../../plans/form.ts';

const HIDE = '#3f7fd9';
const body: Form = { at: [0, 0.74, 0.2], radii: [0.72, 0.68, 1] };

export default swimmer({
  synonyms: ['blue whale', 'humpback', 'humpback whale'],
  metres: 14,
  coat: [HIDE],
  body,
  parts: [
    solid(HIDE, body),
    ball('#dff0ff', [0, 0.5, 0.3], [0.66, 0.47, 0.88], { name: 'belly' }),
    grin(body, -12, 52, 0.02),
    eyes({ form: body, where: [56, 8], size: 0.095 }),
    flippers(HIDE, [0.6, 0.5, 0.2], 0.65),
    tube(
      HIDE,
      [
        [0, 0.7, -0.25, 0.55],
        [0, 0.68, -0.9, 0.32],
        [0, 0.92, -1.32, 0.18],
        [0, 1.22, -1.48, 0.11],
      ],
      { bone: 'fluke', name: 'tail' },
    ),
    flukes(HIDE, [0, 1.2, -1.47], 0.72, 48),
    group(
      { at: [0, 1.38, 0.45], name: 'spout', glow: 0.4 },
      around(4, () =>
        tube('#9fe6ff', [
          [0, 0, 0, 0.035],
          [0, 0.36, 0.06, 0.05],
          [0, 0.5, 0.2, 0.07],
          [0, 0.4, 0.34, 0.085],
        ]),
      ),
    ),
  ],
});
