import { slab } from '../../modelling/index.ts';
import { collar } from '../../plans/clothes.ts';
import { backHair } from '../../plans/hair.ts';
import { cap } from '../../plans/hats.ts';
import { CREAM, SKIN, WHITE } from '../../plans/palette.ts';
import { person, pinned } from '../../plans/person.ts';
import { points } from '../../scenery/blocks.ts';

export default person({
  habitat: 'golf course',
  skin: SKIN.light,
  outfit: { top: '#ff86b3', forearms: SKIN.light, legs: CREAM, shins: '#2f4a8f', shoes: WHITE },
  head: [backHair('#6b4226'), cap(WHITE)],
  wear: [
    collar(WHITE),
    [-0.15, 0, 0.15].map((x) =>
      pinned([x, 0.92], slab('#2f4a8f', [0, 0, 0], points(0, -0.13, 0.075, 0, 0, 0.13, -0.075, 0), 0.04)),
    ),
  ],
});
