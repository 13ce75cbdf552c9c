import { group } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { roundEars } from '../../plans/ears.ts';
import { PINK, WHITE } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';
import { pointedFace } from '../../plans/rodent.ts';

const FUR = '#b0adc0';

export default critter({
  metres: 0.15,
  habitat: 'kitchen',
  fur: FUR,
  belly: WHITE,
  paws: PINK,
  armLength: 0.4,
  body: { at: [0, 0.56, 0], radii: [0.35, 0.41, 0.33] },
  headSize: 0.44,
  head: [pointedFace(FUR, 1.2), roundEars(FUR, PINK, 0.66, 46)],
  extras: group(
    { turn: [0, 45, 0] },
    jointed(PINK, [
      [0, 0.32, -0.25, 0.045],
      [0, 0.2, -0.6, 0.04],
      [0, 0.4, -0.9, 0.035],
      [0, 0.75, -0.9, 0.03],
      [0, 0.95, -1.1, 0.015],
    ]),
  ),
});
