import { group, tube } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes, grin } from '../../plans/face.ts';
import { SKULL, solid, type Form } from '../../plans/form.ts';
import { nostrils } from '../../plans/muzzle.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#b57d48';

const nose: Form = { at: [0, -0.14, 1.42], radii: [0.55, 0.62, 0.42] };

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
      tube(
        FUR,
        [
          [0, 0, 0.1, 0.92],
          [0, -0.14, 1.05, 0.72],
        ],
        { scale: [0.92, 1, 1] },
      ),
      solid('#75503a', nose, { name: 'nose' }),
      nostrils(nose, [26, 26], 0.1),
      grin(nose, -30, 40, 0.04),
      eyes({ where: [56, 24], size: 0.15 }),
      group({ turn: [-20, 0, 0] }, roundEars('#75503a', '#54382a', 0.22, 36)),
    ],
  },
  snout: 1.7,
  legs: { radius: 0.1, paw: '#54382a' },
  extras: [],
});
