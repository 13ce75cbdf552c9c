import { box, group } from '../../modelling/index.ts';
import { collar, skirt } from '../../plans/clothes.ts';
import { longHair } from '../../plans/hair.ts';
import { RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const SCRUBS = '#5cc8f0';

export default person({
  habitat: 'hospital',
  metres: 1.68,
  skin: SKIN.light,
  lashes: true,
  outfit: { top: SCRUBS, forearms: SKIN.light, legs: WHITE, shoes: WHITE },
  head: [
    longHair('#7a3f22', 0.75),
    group(
      { at: [0, 1.12, 0.3], turn: [-12, 0, 0], name: 'hat' },
      box(WHITE, [0, 0, 0], [1.1, 0.66, 0.6], { taper: [1.25, 0.6] }),
      box(RED, [0, 0.04, 0.24], [0.44, 0.14, 0.12], { round: 0 }),
      box(RED, [0, 0.04, 0.24], [0.14, 0.44, 0.12], { round: 0 }),
    ),
  ],
  wear: [
    skirt(SCRUBS, 0.36, 0.45),
    cloth(WHITE, [0.82, 1.14], 80),
    cloth(WHITE, [0.78, 0.85], 360, 2),
    collar(WHITE, 0.04),
  ],
});
