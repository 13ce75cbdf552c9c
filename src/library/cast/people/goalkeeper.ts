import { ball, mirrored } from '../../modelling/index.ts';
import { collar } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { shortHair } from '../../plans/hair.ts';
import { CHARCOAL, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const LIME = '#b5e82e';

export default person({
  synonyms: ['goalie'],
  habitat: 'stadium',
  skin: SKIN.tan,
  outfit: { top: LIME, legs: CHARCOAL, shins: LIME, gloves: WHITE },
  head: [shortHair('#3a2a22'), brows('#3a2a22')],
  wear: [
    collar(CHARCOAL),
    cloth(CHARCOAL, [0.78, 1.1], 10),
    mirrored(ball('#ff7a1f', [0.43, 0.6, 0.04], [0.13, 0.17, 0.16], { bone: 'handL', name: 'glove' })),
  ],
});
