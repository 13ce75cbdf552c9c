import { belt, buttons, collar } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { shortHair } from '../../plans/hair.ts';
import { LEATHER, SKIN, WHITE } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';

export default person({
  synonyms: ['human', 'adult', 'somebody', 'someone', 'pedestrian'],
  habitat: 'park',
  metres: 1.75,
  // With no beard or uniform to say so, only a smaller head tells this adult from a child.
  youth: -0.4,
  skin: SKIN.tan,
  outfit: { top: '#ff8a3d', legs: '#33508f', shoes: LEATHER },
  head: [shortHair('#4a2c1d'), brows('#4a2c1d')],
  wear: [collar(WHITE, 0.04), buttons(WHITE), belt(LEATHER)],
});
