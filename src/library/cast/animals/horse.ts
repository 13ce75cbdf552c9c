import { tube } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { flowingTail, forelock, horseBuild, mane } from '../../plans/equine.ts';
import { longFace } from '../../plans/muzzle.ts';
import { WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#b56a36';
const HAIR = '#4a2a1e';

export default quadruped({
  synonyms: ['pony', 'stallion', 'mare', 'foal', 'steed', 'colt'],
  metres: 2.4,
  habitat: 'meadow',
  ...horseBuild(
    FUR,
    longFace(FUR, '#e8bd96'),
    pointedEars(FUR, HAIR, [0.24, 0.75], 30, 12),
    forelock(HAIR),
    tube(WHITE, [
      [0, 0.4, 0.76, 0.2],
      [0, 0.02, 1.08, 0.17],
      [0, -0.15, 1.3, 0.12],
    ]),
  ),
  legs: { radius: 0.115, lower: [WHITE, FUR], hoof: HAIR },
  extras: [mane(HAIR), flowingTail(HAIR)],
});
