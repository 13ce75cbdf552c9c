import { ball, box, mirrored } from '../../modelling/index.ts';
import { belt } from '../../plans/clothes.ts';
import { staff } from '../../plans/gear.ts';
import { backHair } from '../../plans/hair.ts';
import { brim, dome, hat, peak } from '../../plans/hats.ts';
import { LEATHER, SKIN, STEEL } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const VEST = '#ff7a1f';

export default person({
  synonyms: ['construction worker', 'worker'],
  habitat: 'building site',
  skin: SKIN.brown,
  outfit: { top: VEST, sleeves: '#4f86e0', forearms: SKIN.brown, legs: '#33508f', shoes: '#b5844a' },
  head: [
    backHair('#2e2024'),
    hat(
      dome('#ffd21f', 1.06, 0.85, { gloss: 0.8 }),
      brim('#ffd21f', 1.16),
      peak('#ffd21f'),
      ball('#ffd21f', [0, 0.25, 0], [0.2, 0.7, 1.04]),
    ),
  ],
  wear: [
    cloth('#f4f7c8', [0.84, 0.91]),
    mirrored(cloth('#f4f7c8', [0.9, 1.26], 14, 1, 30)),
    belt(LEATHER, STEEL),
  ],
  prop: staff('hammer', '#b5844a', 0.4, box(STEEL, [0, 0, 0], [0.32, 0.13, 0.13], { gloss: 0.9 })),
});
