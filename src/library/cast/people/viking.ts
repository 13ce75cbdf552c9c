import { group, mirrored, ring, slab } from '../../modelling/index.ts';
import { belt, skirt } from '../../plans/clothes.ts';
import { staff } from '../../plans/gear.ts';
import { backHair, beard } from '../../plans/hair.ts';
import { hornedHelmet } from '../../plans/helmets.ts';
import { LEATHER, SKIN, STEEL } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';

const GINGER = '#e8772e';

export default person({
  synonyms: ['norseman'],
  habitat: 'mountains',
  skin: SKIN.fair,
  outfit: { top: '#3f8a8c', sleeves: SKIN.fair, forearms: LEATHER, legs: '#5a4636', shoes: '#b59a7a' },
  head: [backHair(GINGER), beard(GINGER, 1.1), hornedHelmet()],
  wear: [
    ring('#b59a7a', [0, 1.16, -0.02], 0.27, 0.11, { name: 'collar' }),
    skirt('#3f8a8c', 0.46, 0.4),
    group({ at: [0, 0.1, 0] }, belt(LEATHER)),
  ],
  prop: staff(
    'axe',
    LEATHER,
    0.62,
    mirrored(
      slab(
        STEEL,
        [0, -0.1, 0],
        [
          [0, -0.05],
          [0.2, -0.18],
          [0.27, 0],
          [0.2, 0.18],
          [0, 0.05],
        ],
        0.025,
        { bevel: 0.012, gloss: 1 },
      ),
    ),
  ),
});
