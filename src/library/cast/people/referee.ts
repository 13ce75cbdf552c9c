import { repeat } from '../../modelling/index.ts';
import { collar } from '../../plans/clothes.ts';
import { backHair } from '../../plans/hair.ts';
import { cap } from '../../plans/hats.ts';
import { CHARCOAL, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

export default person({
  synonyms: ['umpire'],
  habitat: 'stadium',
  skin: SKIN.brown,
  outfit: { top: WHITE, forearms: SKIN.brown, legs: CHARCOAL },
  head: [backHair('#241a1c'), cap(CHARCOAL)],
  wear: [repeat(8, (stripe) => cloth(CHARCOAL, [0.62, 1.25], 22, 1, stripe * 45 + 22)), collar(CHARCOAL)],
});
