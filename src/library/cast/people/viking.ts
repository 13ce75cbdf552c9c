import { group, mirrored, ring, slab, tube } from '../../modelling/index.ts';
import { belt, skirt } from '../../plans/clothes.ts';
import { staff } from '../../plans/gear.ts';
import { backHair, beard } from '../../plans/hair.ts';
import { dome, hat } from '../../plans/hats.ts';
import { CREAM, LEATHER, SKIN, STEEL } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';

const GINGER = '#e8772e';

export default person({
  synonyms: ['norseman'],
  habitat: 'mountains',
  skin: SKIN.fair,
  outfit: { top: '#3f8a8c', sleeves: SKIN.fair, forearms: LEATHER, legs: '#5a4636', shoes: '#b59a7a' },
  head: [
    backHair(GINGER),
    beard(GINGER, 1.1),
    hat(
      dome(STEEL, 1.04, 0.82, { gloss: 0.9 }),
      ring('#b5844a', [0, 0.02, 0], 1.02, 0.11),
      mirrored(
        tube(
          CREAM,
          [
            [0.85, 0.35, 0, 0.25],
            [1.4, 0.55, 0, 0.2],
            [1.6, 1, 0, 0.12],
            [1.48, 1.42, 0, 0.02],
          ],
          { name: 'horn' },
        ),
      ),
    ),
  ],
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
