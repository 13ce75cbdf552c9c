import { cone, mirrored, tube } from '../../modelling/index.ts';
import { eyes } from '../../plans/face.ts';
import { dorsalFin, flippers, swimmer } from '../../plans/fish.ts';
import { fin, leaf, on, solid, stroke, type Form } from '../../plans/form.ts';
import { EYE_WHITE, WHITE } from '../../plans/palette.ts';

// Paler than life, to stand out from blue water by night.
const HIDE = '#b4c0cf';
const body: Form = { at: [0, 0.74, 0.15], radii: [0.5, 0.52, 1.1] };
const chin: Form = { at: [0, 0.52, 0.3], radii: [0.46, 0.37, 0.84] };
const mouth: Form = { at: [0, 0.52, 0.62], radii: [0.425, 0.15, 0.55] };

export default swimmer({
  synonyms: ['great white', 'great white shark'],
  metres: 4,
  bestYaw: 52,
  coat: [HIDE, '#66768f'],
  body,
  parts: [
    solid(HIDE, body),
    leaf(HIDE, [0, 0.8, 0.05], [0.47, 1.42, 0.42], { turn: [86, 0, 0], name: 'snout' }),
    solid(WHITE, chin, { name: 'belly' }),
    solid('#7a1f38', mouth, { name: 'mouth' }),
    mirrored(
      [8, 24, 40, 57].map((across) =>
        on(
          { ...mouth, at: [0, 0.6, 0.62] },
          [across, 0],
          cone(WHITE, [0, 0, 0], 0.05, 0.12, { turn: [180, 0, 0], name: 'tooth' }),
        ),
      ),
    ),
    eyes({ form: { at: body.at, radii: [0.55, 0.57, 1.16] }, where: [48, 20], size: 0.1, rim: EYE_WHITE }),
    mirrored(
      [76, 83, 90].map((across) =>
        stroke('#66768f', body, [across, 20, 0.02], [across + 2, 8, 0.028], [across, -4, 0.02]),
      ),
    ),
    dorsalFin(HIDE, [0, 1.2, 0], 0.62),
    flippers(HIDE, [0.38, 0.58, 0.1], 0.78),
    tube(
      HIDE,
      [
        [0, 0.75, -0.4, 0.41],
        [0, 0.76, -0.95, 0.22],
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
