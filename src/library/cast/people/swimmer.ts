import { ball, mirrored, ring } from '../../modelling/index.ts';
import { hat } from '../../plans/hats.ts';
import { INK, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const SUIT = '#2463d1';

export default person({
  synonyms: ['diver'],
  habitat: 'swimming pool',
  skin: SKIN.light,
  outfit: { top: SUIT, sleeves: SKIN.light, legs: SUIT, shins: SKIN.light, shoes: SKIN.light },
  head: hat(
    ball(RED, [0, -0.1, 0], [1.06, 0.72, 1.04]),
    mirrored(ball('#8fe3ff', [0.3, 0.15, 0.93], [0.27, 0.2, 0.12], { gloss: 1 })),
    ring(INK, [0, 0.12, 0], 1, 0.05),
  ),
  wear: cloth(WHITE, [0.95, 1.02]),
});
