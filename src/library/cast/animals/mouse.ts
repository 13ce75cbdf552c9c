import { ball, group, tube } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { roundEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { buckTeeth, whiskers } from '../../plans/muzzle.ts';
import { PINK, WHITE } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';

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
  head: [
    solid(FUR, SKULL),
    tube(FUR, [
      [0, -0.25, 0.5, 0.52],
      [0, -0.26, 1.2, 0.16],
    ]),
    ball('#ff7d9c', [0, -0.22, 1.36], 0.14, { name: 'nose' }),
    buckTeeth(),
    eyes({ where: [28, 12] }),
    whiskers(),
    roundEars(FUR, PINK, 0.66, 46),
  ],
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
