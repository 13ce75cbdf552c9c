import { cylinder, repeat, ring } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { forelock, HORSE_BODY, horseBuild, mane, tuftedTail } from '../../plans/equine.ts';
import { alternate, sliced } from '../../plans/form.ts';
import { longFace } from '../../plans/muzzle.ts';
import { WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const BLACK = '#25222f';

export default quadruped({
  metres: 2.3,
  habitat: 'savanna',
  ...horseBuild(
    WHITE,
    longFace(WHITE, '#4a4558'),
    pointedEars(WHITE, BLACK, [0.28, 0.75], 30, 14),
    forelock(BLACK),
    [0.62, 0.88].map((z) => ring(BLACK, [0, 0.02 - z * 0.5, z], 0.8 - z * 0.2, 0.07, { turn: [114, 0, 0] })),
    ring(BLACK, [0, 0, -0.1], 0.88, 0.09, { turn: [100, 0, 0] }),
  ),
  hide: sliced(alternate(13, WHITE, BLACK), HORSE_BODY, true),
  legs: { radius: 0.095, hoof: BLACK, stripes: BLACK },
  extras: [
    mane(BLACK, WHITE),
    repeat(3, (index) =>
      cylinder(
        BLACK,
        [0, 1.36 + index * 0.16, 0.54 + index * 0.072],
        [0.282 - index * 0.018, 0.274 - index * 0.018],
        0.075,
        { turn: [24, 0, 0], bone: 'neck' },
      ),
    ),
    tuftedTail(WHITE, BLACK, [0, 1.25, -0.68]),
  ],
});
