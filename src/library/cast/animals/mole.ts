import { ball, cone, group, mirrored, tube } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { buckTeeth, whiskers } from '../../plans/muzzle.ts';
import { EYE_WHITE, PINK, WHITE } from '../../plans/palette.ts';

const FUR = '#54506b';

export default critter({
  metres: 0.2,
  habitat: 'garden',
  bestYaw: 32,
  fur: FUR,
  belly: '#77738f',
  paws: PINK,
  armLength: 0.44,
  foot: 1.7,
  body: { at: [0, 0.62, 0], radii: [0.5, 0.52, 0.46] },
  headSize: 0.46,
  head: [
    solid(FUR, SKULL),
    tube('#c9a0ad', [
      [0, -0.2, 0.6, 0.44],
      [0, -0.1, 1.35, 0.18],
    ]),
    ball('#ff7d9c', [0, -0.06, 1.5], 0.24, { name: 'nose' }),
    buckTeeth(),
    whiskers(),
    eyes({ where: [26, 20], size: 0.09, rim: EYE_WHITE }),
  ],
  extras: mirrored(
    group(
      { at: [0.52, 0.52, 0.1], bone: 'handL', name: 'claw' },
      ball(PINK, [0, 0, 0], [0.2, 0.18, 0.12]),
      [-0.12, 0, 0.12].map((x) => cone(WHITE, [x, -0.1, 0.03], 0.055, 0.22, { turn: [165, 0, x * -120] })),
    ),
  ),
});
