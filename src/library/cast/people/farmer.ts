import { ball, mirrored, tube } from '../../modelling/index.ts';
import { prongs, staff } from '../../plans/gear.ts';
import { backHair } from '../../plans/hair.ts';
import { brimmedHat } from '../../plans/hats.ts';
import { GOLD, RED, SKIN, STEEL } from '../../plans/palette.ts';
import { cloth, person, pinned } from '../../plans/person.ts';

const DENIM = '#3a6fc4';

export default person({
  synonyms: ['farmhand'],
  habitat: 'farm',
  skin: SKIN.tan,
  outfit: { top: '#d9453a', forearms: SKIN.tan, legs: DENIM, shins: '#3f8f4f', shoes: '#3f8f4f' },
  head: [
    backHair('#9a5a2a'),
    brimmedHat('#f2cf6b', RED, 1.65, 0.75, -0.1),
    tube(
      '#f2cf6b',
      [
        [-0.1, -0.48, 0.85, 0.025],
        [-0.55, -0.4, 1.15, 0.025],
        [-0.85, -0.45, 1.25, 0.06],
      ],
      { name: 'straw' },
    ),
  ],
  wear: [
    cloth(DENIM, [0.62, 0.82]),
    cloth(DENIM, [0.82, 1.07], 80),
    mirrored(cloth(DENIM, [1, 1.26], 15, 1, 31), pinned([0.15, 1.03], ball(GOLD, [0, 0, 0], 0.03))),
  ],
  prop: staff('pitchfork', '#b5844a', 0.85, prongs(STEEL)),
});
