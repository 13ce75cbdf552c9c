import { group } from '../../modelling/index.ts';
import { eyes, smile } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { solid, type Form } from '../../plans/form.ts';
import { EYE_WHITE } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';

const HIDE = '#5c7a4a';
const body: Form = { at: [0, 0.5, 0.3], radii: [0.42, 0.38, 0.5] };

export default swimmer({
  metres: 0.06,
  habitat: 'lake',
  matures: 'frog',
  bestYaw: 62,
  coat: [HIDE],
  body,
  parts: [
    solid(HIDE, body, { gloss: 0.8 }),
    eyes({ form: body, where: [36, 18], size: 0.09, rim: EYE_WHITE }),
    smile(body, -14, 0.08),
    group(
      { scale: [0.5, 1, 1] },
      jointed('#86a866', [
        [0, 0.5, 0, 0.24],
        [0, 0.62, -0.4, 0.2],
        [0, 0.48, -0.75, 0.15],
        [0, 0.42, -1.05, 0.09],
        [0, 0.6, -1.35, 0.02],
      ]),
    ),
  ],
});
