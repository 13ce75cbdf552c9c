import { mirrored } from '../../modelling/index.ts';
import { backHair } from '../../plans/hair.ts';
import { brimmedHat } from '../../plans/hats.ts';
import { SKIN } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const OILSKIN = '#ffcf3a';
const WADERS = '#3f7a55';

export default person({
  synonyms: ['angler'],
  habitat: 'lake',
  skin: SKIN.tan,
  outfit: { top: OILSKIN, legs: WADERS, shoes: WADERS },
  head: [backHair('#8a7a70'), brimmedHat(OILSKIN, WADERS, 1.4, 0.75, -0.2)],
  wear: [cloth(WADERS, [0.62, 0.95]), mirrored(cloth(WADERS, [0.95, 1.26], 14, 1, 31))],
});
