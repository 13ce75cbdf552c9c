import { mirrored } from '../../modelling/index.ts';
import { backHair } from '../../plans/hair.ts';
import { brimmedHat } from '../../plans/hats.ts';
import { CREAM, GOLD, SKIN } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const APRON = '#3f9f55';

export default person({
  habitat: 'garden',
  skin: SKIN.tan,
  outfit: { top: CREAM, forearms: SKIN.tan, legs: '#8a6a4a', shins: APRON, shoes: APRON, gloves: GOLD },
  head: [backHair('#6b4226'), brimmedHat('#f2cf6b', APRON, 1.55, 0.7, -0.12)],
  wear: [
    cloth(APRON, [0.62, 0.85], 170),
    cloth(APRON, [0.85, 1.1], 80),
    mirrored(cloth(APRON, [1.05, 1.26], 12, 1, 31)),
  ],
});
