import { roundEars } from '../../plans/ears.ts';
import { PINK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';
import { pointedFace } from '../../plans/rodent.ts';

const FUR = '#756c78';

export default quadruped({
  metres: 0.35,
  habitat: 'dungeon',
  bestYaw: 58,
  fur: FUR,
  body: { at: [0, 0.48, 0], radii: [0.37, 0.36, 0.62] },
  head: { at: [0, 0.72, 0.62], size: 0.36, parts: [pointedFace(FUR, 1.4), roundEars(FUR, PINK, 0.46, 42)] },
  snout: 1.5,
  legs: { radius: 0.07, paw: PINK },
  extras: jointed(PINK, [
    [0, 0.42, -0.55, 0.065],
    [0, 0.3, -0.9, 0.052],
    [0, 0.42, -1.22, 0.042],
    [0, 0.78, -1.24, 0.03],
    [0, 1, -1.42, 0.012],
  ]),
});
