import { ball, group, mirrored, ring, rod, tube } from '../../modelling/index.ts';
import { belt } from '../../plans/clothes.ts';
import { hat } from '../../plans/hats.ts';
import { CHARCOAL, SKIN, STEEL } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';

const YELLOW = '#ffcf3a';

export default person({
  synonyms: ['snorkeler'],
  habitat: 'underwater',
  skin: SKIN.light,
  outfit: { top: '#2f4a8f', legs: CHARCOAL, sleeves: CHARCOAL, shoes: YELLOW },
  head: [
    hat(ball(CHARCOAL, [0, -0.25, -0.15], [1.1, 0.85, 1])),
    group(
      { name: 'mask' },
      ring(YELLOW, [0, 0.02, 0.95], 0.42, 0.07, { turn: [90, 0, 0], scale: [1.75, 1.6, 0.85] }),
      tube('#ff7a1f', [
        [0.2, -0.5, 0.9, 0.09],
        [1, -0.4, 0.6, 0.09],
        [1.2, 0.3, 0.3, 0.09],
        [1.2, 1.2, 0.2, 0.1],
      ]),
    ),
  ],
  wear: [
    belt(YELLOW, STEEL),
    mirrored(
      rod(YELLOW, [0.14, 0.72, -0.38], [0.14, 1.15, -0.38], 0.14, { name: 'tank' }),
      ball(YELLOW, [0.2, 0.05, 0.3], [0.17, 0.035, 0.36], { bone: 'shinL', name: 'flipper' }),
    ),
  ],
});
