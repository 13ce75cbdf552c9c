import { ball, group, mirrored } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { roundEars } from '../../plans/ears.ts';
import { buckTeeth, whiskers } from '../../plans/muzzle.ts';
import { PINK, WHITE } from '../../plans/palette.ts';
import { rodentFace } from '../../plans/rodent.ts';

const FUR = '#f0ac55';

export default critter({
  metres: 0.15,
  habitat: 'room',
  fur: FUR,
  belly: WHITE,
  paws: PINK,
  armLength: 0.3,
  body: { at: [0, 0.54, 0], radii: [0.55, 0.5, 0.5] },
  head: group(
    { at: [0, -0.25, 0.1] },
    rodentFace(FUR, WHITE, '#ff7d9c'),
    mirrored(ball(WHITE, [0.66, -0.42, 0.35], 0.48, { name: 'cheek' })),
    buckTeeth(),
    whiskers('#b5967a'),
    roundEars(FUR, PINK, 0.27),
  ),
  extras: ball(FUR, [0, 0.3, -0.48], 0.08, { bone: 'tail' }),
});
