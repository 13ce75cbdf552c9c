import { ball, mirrored } from '../../modelling/index.ts';
import { belt } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { shortHair } from '../../plans/hair.ts';
import { GOLD, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';

export default person({
  habitat: 'gym',
  skin: SKIN.brown,
  outfit: { top: '#2463d1', sleeves: SKIN.brown, legs: GOLD, shins: SKIN.brown, shoes: RED, gloves: RED },
  head: [shortHair('#241a1c'), brows('#241a1c', 6)],
  wear: [
    belt(WHITE),
    mirrored(ball(RED, [0.44, 0.58, 0.04], [0.18, 0.2, 0.19], { gloss: 0.8, bone: 'handL', name: 'glove' })),
  ],
});
