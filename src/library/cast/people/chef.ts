import { ball, cylinder, group, mirrored, rod } from '../../modelling/index.ts';
import { buttons, neckerchief, skirt } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { backHair, moustache } from '../../plans/hair.ts';
import { CHARCOAL, GOLD, INK, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';
import { toque } from '../../plans/uniform-hats.ts';

export default person({
  synonyms: ['cook', 'baker'],
  habitat: 'kitchen',
  skin: SKIN.light,
  outfit: { top: WHITE, legs: CHARCOAL },
  head: [backHair('#3a2a25'), moustache('#3a2a25', 1.25), brows('#3a2a25'), toque()],
  wear: [neckerchief(RED), mirrored(buttons(CHARCOAL, 0.13)), skirt(WHITE, 0.42, 0.39)],
  prop: group(
    { name: 'pan', turn: [-12, 25, 0] },
    rod(INK, [0, 0, -0.08], [0, 0.02, 0.28], 0.03),
    cylinder('#4a4a5e', [0, 0.02, 0.48], [0.2, 0.25], 0.07),
    ball(WHITE, [0, 0.055, 0.48], [0.16, 0.02, 0.15]),
    ball(GOLD, [0, 0.07, 0.48], [0.06, 0.04, 0.06]),
  ),
});
