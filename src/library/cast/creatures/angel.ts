import { ring } from '../../modelling/index.ts';
import { HOVERING } from '../../motions/manners.ts';
import { skirt } from '../../plans/clothes.ts';
import { longHair } from '../../plans/hair.ts';
import { GOLD, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';
import { featheredWing, wingPair } from '../../plans/wings.ts';

export default person({
  category: 'creature',
  habitat: 'sky',
  natural: 'fly',
  skin: SKIN.tan,
  outfit: { top: WHITE, legs: WHITE, shoes: GOLD },
  head: [
    longHair('#ffd15c', 0.85),
    ring('#ffe066', [0, 1.5, -0.05], 0.62, 0.08, { turn: [10, 0, 0], glow: 1.8, halo: 0.5, name: 'halo' }),
  ],
  wear: [
    skirt(WHITE, 0.12, 0.48),
    cloth(GOLD, [0.8, 0.86], 360, 1.5),
    wingPair(featheredWing(WHITE), [0.15, 1, -0.3], 1.2, [0, 14, 6]),
  ],
  motions: HOVERING,
});
