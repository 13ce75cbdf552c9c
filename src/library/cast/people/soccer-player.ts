import { group } from '../../modelling/index.ts';
import { collar } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { solid, spots, type Form } from '../../plans/form.ts';
import { curls } from '../../plans/hair.ts';
import { INK, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const BALL: Form = { at: [0.12, 0.08, 0.16], radii: [0.22, 0.22, 0.22] };

export default person({
  synonyms: ['footballer', 'football player'],
  habitat: 'stadium',
  youth: -0.2,
  metres: 1.75,
  skin: SKIN.brown,
  outfit: { top: RED, forearms: SKIN.brown, legs: WHITE, shins: RED },
  head: [curls('#241a1c', 0.3), brows('#241a1c')],
  wear: [[-36, 0, 36].map((side) => cloth(WHITE, [0.62, 1.24], 16, 1, side)), collar(WHITE, 0.035)],
  prop: group(
    { name: 'ball' },
    solid(WHITE, BALL),
    spots(
      INK,
      BALL,
      [0, 0, 0.34],
      [0, 64, 0.34],
      [62, 16, 0.34],
      [-62, 16, 0.34],
      [46, -48, 0.34],
      [-46, -48, 0.34],
      [140, 10, 0.34],
      [-140, 10, 0.34],
    ),
  ),
});
