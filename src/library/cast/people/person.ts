import { collar } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { shortHair } from '../../plans/hair.ts';
import { SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

export default person({
  synonyms: ['human', 'adult', 'somebody', 'someone', 'pedestrian'],
  habitat: 'park',
  skin: SKIN.tan,
  outfit: { top: '#ff8a3d', legs: '#33508f', shoes: WHITE },
  head: [shortHair('#4a2c1d'), brows('#4a2c1d')],
  wear: [collar('#ff8a3d', 0.065), cloth(WHITE, [0.9, 0.97])],
});
