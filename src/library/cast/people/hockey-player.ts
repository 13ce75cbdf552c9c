import { ball, mirrored } from '../../modelling/index.ts';
import { starBadge } from '../../plans/clothes.ts';
import { backHair } from '../../plans/hair.ts';
import { dome, hat } from '../../plans/hats.ts';
import { CHARCOAL, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const BLUE = '#2463d1';

export default person({
  habitat: 'snow',
  skin: SKIN.fair,
  outfit: { top: BLUE, forearms: WHITE, legs: CHARCOAL, shins: BLUE, gloves: RED },
  head: [
    backHair('#9a5a2a'),
    hat(dome(WHITE, 1.1, 0.8, { gloss: 0.8 }), mirrored(ball(WHITE, [0.98, -0.3, 0], [0.18, 0.48, 0.45]))),
  ],
  wear: [
    cloth(WHITE, [0.68, 0.78]),
    starBadge(WHITE, [0, 1], 0.13),
    mirrored(ball(BLUE, [0.3, 1.16, 0], [0.19, 0.14, 0.19])),
  ],
});
