import { ball, ring } from '../../modelling/index.ts';
import { collar } from '../../plans/clothes.ts';
import { backHair } from '../../plans/hair.ts';
import { dome, hat } from '../../plans/hats.ts';
import { CHARCOAL, GOLD, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

export default person({
  habitat: 'snow',
  skin: SKIN.fair,
  outfit: { top: '#ff7a1f', legs: '#2f4a8f', shoes: WHITE, gloves: CHARCOAL },
  head: [
    backHair('#d9a441'),
    hat(
      dome('#27b8ae', 1.04, 0.85),
      ball(WHITE, [0, 0.98, 0], 0.28),
      ring(WHITE, [0, 0.08, 0], 1, 0.11),
      ball(GOLD, [0, 0.16, 0.88], [0.66, 0.27, 0.26], { gloss: 1 }),
    ),
  ],
  wear: [collar('#27b8ae', 0.08), cloth(WHITE, [0.9, 1])],
});
