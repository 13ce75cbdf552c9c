import { pointedEars } from '../../plans/ears.ts';
import { flowingTail, forelock, horseBuild, mane } from '../../plans/equine.ts';
import { longFace } from '../../plans/muzzle.ts';
import { GOLD, PINK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { featheredWing, wingPair } from '../../plans/wings.ts';

export default quadruped({
  category: 'creature',
  synonyms: ['winged horse'],
  metres: 2.6,
  habitat: 'sky',
  natural: 'fly',
  ...horseBuild(
    WHITE,
    longFace(WHITE, '#dfe6ff'),
    pointedEars(WHITE, PINK, [0.24, 0.7], 30, 12),
    forelock('#7ab8ff'),
  ),
  legs: { radius: 0.115, hoof: GOLD },
  extras: [
    mane('#7ab8ff'),
    flowingTail('#7ab8ff'),
    wingPair(featheredWing(WHITE), [0.26, 1.38, 0.15], 1.6, [24, 10, 22]),
  ],
});
