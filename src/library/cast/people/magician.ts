import { cylinder } from '../../modelling/index.ts';
import { bow, cape } from '../../plans/clothes.ts';
import { backHair } from '../../plans/hair.ts';
import { brim, hat, hatBand } from '../../plans/hats.ts';
import { CHARCOAL, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person, pinned } from '../../plans/person.ts';

export default person({
  synonyms: ['illusionist'],
  habitat: 'theatre',
  skin: SKIN.light,
  outfit: { top: CHARCOAL, legs: CHARCOAL, gloves: WHITE },
  head: [
    backHair('#241a1c'),
    hat(brim(CHARCOAL, 1.3, 0.1), cylinder(CHARCOAL, [0, 0.65, 0], [0.82, 0.92], 1.3), hatBand(RED, 0.88)),
  ],
  wear: [cloth(WHITE, [0.75, 1.24], 44), pinned([0, 1.14], bow(RED, 0.12)), cape(RED)],
});
