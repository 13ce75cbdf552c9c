import { ball, mirrored, tube } from '../../modelling/index.ts';
import { eyes, fangs } from '../../plans/face.ts';
import { dorsalFin, flippers, swimmer } from '../../plans/fish.ts';
import { fin, solid, stroke, type Form } from '../../plans/form.ts';
import { WHITE } from '../../plans/palette.ts';

const HIDE = '#5f8fbf';
const body: Form = { at: [0, 0.72, 0.1], radii: [0.48, 0.5, 1.1] };
const mouth: Form = { at: [0, 0.54, 0.72], radii: [0.37, 0.16, 0.41] };

export default swimmer({
  synonyms: ['great white', 'great white shark'],
  metres: 4,
  coat: [HIDE],
  body,
  parts: [
    solid(HIDE, body),
    tube(
      HIDE,
      [
        [0, 0.82, 0.7, 0.35],
        [0, 0.85, 1.22, 0.13],
      ],
      { name: 'snout' },
    ),
    ball(WHITE, [0, 0.54, 0.16], [0.43, 0.36, 0.92], { name: 'belly' }),
    solid('#7a1f38', mouth, { name: 'mouth' }),
    fangs({ ...mouth, radii: [0.4, 0.2, 0.44] }, 22, 0.12, 9, 27, 46, 66),
    eyes({ form: body, where: [42, 20], size: 0.085, rim: WHITE }),
    mirrored(
      [70, 77, 84].map((across) =>
        stroke('#3d6491', body, [across, 16, 0.02], [across + 2, 4, 0.028], [across, -8, 0.02]),
      ),
    ),
    dorsalFin(HIDE, [0, 1.18, 0], 0.62),
    flippers(HIDE, [0.36, 0.55, 0.25], 0.78),
    tube(
      HIDE,
      [
        [0, 0.73, -0.45, 0.39],
        [0, 0.75, -0.95, 0.22],
        [0, 0.78, -1.3, 0.1],
      ],
      { bone: 'tail' },
    ),
    fin(
      HIDE,
      [0, 0.78, -1.26],
      [
        [0.2, 0],
        [-0.15, 0.5],
        [-0.6, 0.9],
        [-0.62, 0.85],
        [-0.28, 0],
        [-0.5, -0.55],
        [-0.46, -0.58],
        [-0.1, -0.3],
      ],
      0.09,
      { bone: 'tailTip', name: 'tail' },
    ),
  ],
});
