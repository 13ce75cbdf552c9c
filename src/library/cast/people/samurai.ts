import { ball, box, cylinder, group, lathe, mirrored, rod, tube } from '../../modelling/index.ts';
import { skirt } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { carried } from '../../plans/gear.ts';
import { backHair, moustache } from '../../plans/hair.ts';
import { dome, hat } from '../../plans/hats.ts';
import { CHARCOAL, GOLD, INK, SKIN } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const LACQUER = '#c22f3e';

export default person({
  synonyms: ['shogun', 'ronin'],
  habitat: 'village',
  skin: SKIN.light,
  outfit: { top: LACQUER, sleeves: CHARCOAL, legs: CHARCOAL },
  head: [
    backHair(INK),
    brows(INK, 9, 0.06),
    moustache(INK),
    hat(
      dome(CHARCOAL, 1.04, 0.8, { gloss: 0.9 }),
      [0, 1, 2].map((tier) =>
        group(
          { at: [0, -tier * 0.26, 0], scale: [1 + tier * 0.16, 1, 1 + tier * 0.16], turn: [0, 180, 0] },
          lathe(
            LACQUER,
            [0, 0, 0],
            [
              [1.15, -0.26],
              [1.3, -0.24],
              [1.02, 0.08],
              [1.15, -0.26],
            ],
            { arc: 225 },
          ),
        ),
      ),
      mirrored(
        tube(
          GOLD,
          [
            [0, 0.25, 1.05, 0.1],
            [0.5, 0.6, 1, 0.13],
            [0.8, 1.5, 0.85, 0.03],
          ],
          { gloss: 1 },
        ),
      ),
      ball(GOLD, [0, 0.28, 1.06], [0.22, 0.22, 0.1]),
    ),
  ],
  wear: [
    skirt(LACQUER, 0.4, 0.46),
    [0.84, 0.97, 1.1].map((y) => cloth(GOLD, [y, y + 0.025])),
    mirrored(
      box(LACQUER, [0.43, 1.06, 0], [0.05, 0.32, 0.3], { turn: [0, 0, 38], bone: 'armL', name: 'armour' }),
    ),
  ],
  prop: carried(
    'sword',
    rod(INK, [0, -0.18, 0], [0, 0.12, 0], 0.035),
    cylinder(GOLD, [0, 0.13, 0], 0.09, 0.03),
    tube(
      '#e8f0fa',
      [
        [0, 0.14, 0, 0.04],
        [0.03, 0.6, 0, 0.04],
        [0.15, 1.05, 0, 0.015],
      ],
      { scale: [1, 1, 0.4], gloss: 1 },
    ),
  ),
});
