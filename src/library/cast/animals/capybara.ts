import { ball, box, group, mirrored } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { INK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#b57d48';

export default quadruped({
  metres: 1.2,
  habitat: 'lake',
  bestYaw: 58,
  fur: FUR,
  body: { at: [0, 0.68, 0], radii: [0.48, 0.48, 0.7] },
  head: {
    at: [0, 1.12, 0.58],
    size: 0.38,
    parts: [
      solid(FUR, SKULL),
      box(FUR, [0, -0.06, 0.75], [1.45, 1.5, 1.8], { round: 0.55 }),
      box('#75503a', [0, -0.08, 1.42], [1.15, 1.25, 0.65], { round: 0.32, name: 'nose' }),
      mirrored(ball(INK, [0.25, 0.2, 1.72], [0.08, 0.12, 0.05])),
      eyes({ where: [56, 24], size: 0.14 }),
      group({ turn: [-20, 0, 0] }, roundEars('#75503a', '#54382a', 0.22, 36)),
    ],
  },
  snout: 1.7,
  legs: { radius: 0.1, paw: '#54382a' },
  extras: [],
});
