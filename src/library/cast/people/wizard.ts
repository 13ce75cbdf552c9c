import { ball, ring, slab, starOutline } from '../../modelling/index.ts';
import { skirt } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { staff } from '../../plans/gear.ts';
import { backHair, beard } from '../../plans/hair.ts';
import { hat, pointedHat } from '../../plans/hats.ts';
import { GOLD, LEATHER, SKIN, WHITE } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';

const ROBE = '#4b48d6';

export default person({
  synonyms: ['sorcerer', 'mage', 'warlock'],
  habitat: 'castle',
  means: { gender: 'male', age: 'old' },
  keeps: ['hair', 'beard'],
  skin: SKIN.fair,
  outfit: { top: ROBE, legs: ROBE },
  head: [
    backHair(WHITE),
    beard(WHITE, 1.5),
    brows(WHITE, 0, 0.08),
    pointedHat(ROBE, GOLD),
    hat(slab(GOLD, [0, 0.7, 0.63], starOutline(5, 0.25, 0.11), 0.06, { turn: [-24, 0, 0], glow: 0.8 })),
  ],
  wear: [
    skirt(ROBE, 0.14, 0.48),
    ring(GOLD, [0, 0.16, 0], 0.47, 0.03, { scale: [1, 1, 0.88], bone: 'skirt' }),
  ],
  prop: staff(
    'staff',
    LEATHER,
    1.1,
    ring(GOLD, [0, 0, 0], 0.06, 0.03),
    ball('#5cf2ff', [0, 0.13, 0], 0.12, { glow: 2, halo: 0.4 }),
  ),
});
