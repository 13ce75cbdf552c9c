import { ball, group, mirrored, ring } from '../../modelling/index.ts';
import { belt, buttons } from '../../plans/clothes.ts';
import { on, SKULL, stroke } from '../../plans/form.ts';
import { sword } from '../../plans/gear.ts';
import { backHair, beard } from '../../plans/hair.ts';
import { CHARCOAL, GOLD, INK, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';
import { bicorne } from '../../plans/uniform-hats.ts';

const COAT = '#c22f3e';

export default person({
  synonyms: ['buccaneer', 'pirate captain'],
  habitat: 'beach',
  skin: SKIN.tan,
  outfit: { top: COAT, legs: '#5a4636', shins: CHARCOAL },
  head: [
    backHair('#3a2420'),
    beard('#3a2420'),
    bicorne(),
    group(
      { name: 'eyepatch' },
      on(SKULL, [-25, -2], ball(INK, [0, 0, 0.05], [0.27, 0.27, 0.12])),
      stroke(INK, SKULL, [-80, -14, 0.04], [-50, -8, 0.04], [-25, 3, 0.04], [0, 18, 0.04], [30, 32, 0.04]),
    ),
    ring(GOLD, [1.08, -0.42, 0.05], 0.13, 0.035, { turn: [90, 0, 0], name: 'earring' }),
  ],
  wear: [cloth(WHITE, [0.62, 1.26], 48), belt(INK), mirrored(buttons(GOLD, 0.18))],
  prop: sword(),
});
