import { ring } from '../../modelling/index.ts';
import { collar } from '../../plans/clothes.ts';
import { shortHair } from '../../plans/hair.ts';
import { hat, peak } from '../../plans/hats.ts';
import { SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

export default person({
  habitat: 'tennis court',
  skin: SKIN.tan,
  outfit: { top: WHITE, forearms: SKIN.tan, legs: WHITE, shins: SKIN.tan, shoes: WHITE },
  head: [shortHair('#6b4226'), hat(ring('#3fae5a', [0, 0, 0], 0.98, 0.11), peak(WHITE))],
  wear: [collar('#3fae5a'), cloth('#3fae5a', [0.92, 0.98])],
});
