import { ball } from '../../modelling/index.ts';
import { HOPPING } from '../../motions/manners.ts';
import { critter } from '../../plans/critter.ts';
import { pointedEars } from '../../plans/ears.ts';
import { cheeks, eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { buckTeeth, muzzle, whiskers } from '../../plans/muzzle.ts';
import { PINK } from '../../plans/palette.ts';

const FUR = '#f3ece6';

export default critter({
  synonyms: ['bunny', 'bunny rabbit'],
  metres: 0.5,
  habitat: 'meadow',
  fur: FUR,
  belly: '#ffffff',
  armLength: 0.42,
  foot: 2.1,
  body: { at: [0, 0.6, 0], radii: [0.41, 0.45, 0.39] },
  headSize: 0.48,
  head: [
    solid(FUR, SKULL),
    muzzle('#ffffff', { radii: [0.38, 0.26, 0.3], nose: '#ff7d9c', noseSize: 0.12 }),
    buckTeeth(),
    eyes({ where: [29, 4] }),
    cheeks(FUR, SKULL, [48, -17]),
    whiskers('#b5adb8'),
    pointedEars(FUR, PINK, [0.33, 1.85], 24, 10),
  ],
  extras: ball('#ffffff', [0, 0.4, -0.44], 0.17, { bone: 'tail' }),
  motions: HOPPING,
});
