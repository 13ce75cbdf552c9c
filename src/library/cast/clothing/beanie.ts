import { ball, cylinder } from '../../modelling/index.ts';
import { dome, hat } from '../../plans/hats.ts';
import { WHITE } from '../../plans/palette.ts';
import { costumeHat } from '../../plans/props/hats.ts';

const WOOL = '#27b8ae';

export default {
  ...costumeHat(
    WOOL,
    hat(
      dome(WOOL, 1.03, 1),
      cylinder(WHITE, [0, 0.1, 0], [1.09, 1.07], 0.36, { name: 'cuff' }),
      ball(WHITE, [0, 1.18, 0], 0.3, { name: 'bobble' }),
    ),
  ),
  synonyms: ['bobble hat', 'wool hat', 'woolly hat', 'winter hat', 'knit cap'],
  habitat: 'snow',
};
