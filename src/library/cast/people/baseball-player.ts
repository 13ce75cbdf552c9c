import { belt } from '../../plans/clothes.ts';
import { backHair } from '../../plans/hair.ts';
import { cap } from '../../plans/hats.ts';
import { RED, SKIN, STEEL, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const NAVY = '#2f4a8f';

export default person({
  habitat: 'ballpark',
  skin: SKIN.tan,
  outfit: { top: WHITE, forearms: NAVY, legs: WHITE, shins: RED },
  head: [backHair('#3a2a22'), cap(NAVY, RED)],
  wear: [belt(RED, STEEL), [-48, -24, 0, 24, 48].map((side) => cloth(NAVY, [0.72, 1.22], 4, 1, side))],
});
