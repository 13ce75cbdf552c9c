import { mirrored, ring } from '../../modelling/index.ts';
import { collar } from '../../plans/clothes.ts';
import { shortHair } from '../../plans/hair.ts';
import { GOLD, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const PURPLE = '#7a4ad9';

export default person({
  habitat: 'gym',
  youth: -0.2,
  stature: 0.14,
  skin: SKIN.deep,
  outfit: { top: PURPLE, sleeves: SKIN.deep, legs: PURPLE, shins: SKIN.deep, shoes: WHITE },
  head: [shortHair('#241a1c'), ring(GOLD, [0, 0.48, 0], 0.98, 0.11, { turn: [-11, 0, 0], name: 'headband' })],
  wear: [
    collar(GOLD, 0.035),
    mirrored(cloth(GOLD, [0.62, 1.1], 16, 1, 62), cloth(GOLD, [0.82, 1.08], 10, 1, 12)),
  ],
});
