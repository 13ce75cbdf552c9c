import { cylinder, lathe, slab, starOutline } from '../../modelling/index.ts';
import { belt, collar, necktie, starBadge } from '../../plans/clothes.ts';
import { backHair } from '../../plans/hair.ts';
import { hat, peak } from '../../plans/hats.ts';
import { GOLD, INK, SKIN, STEEL } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';

const NAVY = '#27408f';

export default person({
  synonyms: ['policeman', 'policewoman', 'cop', 'police', 'officer'],
  habitat: 'city',
  skin: SKIN.deep,
  coat: ['#4f86e0', NAVY],
  outfit: { top: '#4f86e0', legs: NAVY },
  head: [
    backHair('#241a1c'),
    hat(
      cylinder(INK, [0, 0.12, 0], 0.98, 0.28),
      lathe(
        NAVY,
        [0, 0.24, 0],
        [
          [0.96, 0],
          [1.26, 0.32],
          [1.2, 0.44],
          [0.7, 0.58],
          [0, 0.62],
        ],
      ),
      peak(INK),
      slab(GOLD, [0, 0.42, 1.16], starOutline(5, 0.27, 0.15), 0.1, { turn: [22, 0, 0], gloss: 1 }),
    ),
  ],
  wear: [necktie(NAVY), belt(INK, STEEL), starBadge(GOLD, [0.19, 1], 0.08), collar(NAVY, 0.035)],
});
