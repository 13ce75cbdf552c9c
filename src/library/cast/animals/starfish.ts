import { ball, tube } from '../../modelling/index.ts';
import { eyes, smile } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { solid, type Form } from '../../plans/form.ts';
import { CREAM, EYE_WHITE } from '../../plans/palette.ts';
import { radiating } from '../../plans/props/solids.ts';

const HIDE = '#ff7a59';
const body: Form = { at: [0, 0.85, 0], radii: [0.42, 0.42, 0.3] };

export default swimmer({
  synonyms: ['sea star'],
  metres: 0.25,
  habitat: 'beach',
  natural: 'idle',
  bestYaw: 10,
  coat: [HIDE],
  body,
  parts: [
    solid(HIDE, body),
    radiating(5, body.at, () => [
      tube(
        HIDE,
        [
          [0, 0.15, 0, 0.3],
          [0, 0.55, 0, 0.19],
          [0.07, 0.95, 0, 0.07],
        ],
        { scale: [1, 1, 0.65], name: 'arm' },
      ),
      [0.46, 0.63, 0.8].map((y) => ball(CREAM, [(y - 0.5) * 0.1, y, 0.215 - y * 0.17], 0.04)),
    ]),
    eyes({ form: body, where: [20, 12], size: 0.06, rim: EYE_WHITE }),
    smile(body, -14, 0.09),
  ],
});
