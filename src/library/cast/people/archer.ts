import { cylinder, group } from '../../modelling/index.ts';
import { belt } from '../../plans/clothes.ts';
import { leaf } from '../../plans/form.ts';
import { backHair } from '../../plans/hair.ts';
import { brim, dome, hat } from '../../plans/hats.ts';
import { LEATHER, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';

const GREEN = '#3f8f4f';

export default person({
  habitat: 'meadow',
  skin: SKIN.light,
  outfit: { top: GREEN, forearms: LEATHER, legs: '#a5793f', shins: LEATHER, shoes: LEATHER },
  head: [
    backHair('#9a5a2a'),
    hat(
      brim(GREEN, 1.12, 0.22),
      dome(GREEN, 0.95, 0.8),
      leaf(RED, [0.8, 0.2, 0], [0.1, 1.3, 0.22], { turn: [-30, 0, -18] }),
    ),
  ],
  wear: [
    belt(LEATHER),
    group(
      { at: [0, 1, -0.36], turn: [0, 0, 38], name: 'quiver' },
      cylinder(LEATHER, [0, 0, 0], 0.11, 0.75),
      [-0.06, 0.06].map((x) => leaf(WHITE, [x, 0.38, 0], [0.05, 0.36, 0.05])),
    ),
  ],
});
