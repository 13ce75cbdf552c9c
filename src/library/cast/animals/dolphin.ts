import { ball, tube } from '../../modelling/index.ts';
import { eyes } from '../../plans/face.ts';
import { dorsalFin, flippers, flukes, swimmer } from '../../plans/fish.ts';
import { solid, type Form } from '../../plans/form.ts';

const HIDE = '#6bb0e8';
const PALE = '#e8f4ff';
const brow: Form = { at: [0, 0.82, 0.62], radii: [0.35, 0.36, 0.44] };

export default swimmer({
  metres: 2.5,
  bestYaw: 60,
  coat: [HIDE],
  body: { at: [0, 0.86, 0.1], radii: [0.38, 0.4, 0.95] },
  parts: [
    solid(HIDE, brow),
    tube(HIDE, [
      [0, 0.82, 0.58, 0.35],
      [0, 0.88, 0.15, 0.4],
      [0, 0.84, -0.3, 0.33],
    ]),
    ball(PALE, [0, 0.7, 0.28], [0.31, 0.26, 0.7], { name: 'belly' }),
    tube(
      HIDE,
      [
        [0, 0.73, 0.92, 0.14],
        [0, 0.7, 1.3, 0.075],
      ],
      { name: 'snout' },
    ),
    tube(
      PALE,
      [
        [0, 0.65, 0.85, 0.13],
        [0, 0.61, 1.26, 0.06],
      ],
      { bone: 'jaw' },
    ),
    eyes({ form: brow, where: [52, 6], size: 0.075 }),
    dorsalFin(HIDE, [0, 1.24, -0.02], 0.42),
    flippers(HIDE, [0.28, 0.66, 0.35], 0.52),
    tube(
      HIDE,
      [
        [0, 0.84, -0.3, 0.33],
        [0, 0.68, -0.76, 0.2],
        [0, 0.66, -1.08, 0.12],
        [0, 0.82, -1.32, 0.07],
      ],
      { bone: 'fluke', name: 'tail' },
    ),
    flukes(HIDE, [0, 0.8, -1.3], 0.56, 58),
  ],
});
