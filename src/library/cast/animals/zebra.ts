import { box, repeat, ring } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { forelock, HORSE_BODY, horseBuild, tuftedTail } from '../../plans/equine.ts';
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
  legs: { radius: 0.115, hoof: BLACK, stripes: BLACK },
  extras: [
    repeat(8, (index) =>
      box(index % 2 ? WHITE : BLACK, [0, 2.24 - index * 0.1, 0.53 - index * 0.052], [0.13, 0.115, 0.3], {
        turn: [27, 0, 0],
        bone: 'neck',
        name: 'mane',
      }),
    ),
    repeat(3, (index) =>
      ring(BLACK, [0, 1.26 + index * 0.17, 0.515 + index * 0.071], 0.3 - index * 0.021, 0.05, {
        turn: [23, 0, 0],
        bone: 'neck',
      }),
    ),
    tuftedTail(WHITE, BLACK, [0, 1.25, -0.68]),
  ],
});
