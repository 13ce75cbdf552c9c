import { ball, group, mirrored } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { roundEars } from '../../plans/ears.ts';
import { brows } from '../../plans/face.ts';
import { simianFace } from '../../plans/simian.ts';

const FUR = '#454559';
const HIDE = '#8c8aa0';

export default critter({
  synonyms: ['silverback'],
  metres: 1.8,
  habitat: 'forest',
  fur: FUR,
  paws: HIDE,
  armLength: 1,
  body: { at: [0, 0.92, 0], radii: [0.64, 0.64, 0.5] },
  headSize: 0.42,
  head: group(
    { at: [0, -0.15, 0.35] },
    simianFace(FUR, HIDE),
    ball(FUR, [0, 0.5, -0.2], [0.75, 0.8, 0.8]),
    brows(FUR, -2, 0.15),
    roundEars(FUR, HIDE, 0.2, 90),
  ),
  extras: [
    mirrored(
      ball(HIDE, [0.2, 1.1, 0.36], [0.24, 0.19, 0.14], { name: 'chest' }),
      ball(FUR, [0.55, 1.25, 0.02], 0.29, { bone: 'armL' }),
      ball(FUR, [0.78, 0.62, 0.1], [0.21, 0.28, 0.21], { bone: 'forearmL', name: 'arm' }),
    ),
    ball(HIDE, [0, 0.74, 0.33], [0.32, 0.27, 0.18], { name: 'belly' }),
  ],
});
