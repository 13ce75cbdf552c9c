import { ball, group, mirrored, ring, rod, slab, smoothed } from '../../modelling/index.ts';
import { belt, buttons } from '../../plans/clothes.ts';
import { on, SKULL, stroke } from '../../plans/form.ts';
import { sword } from '../../plans/gear.ts';
import { backHair, beard } from '../../plans/hair.ts';
import { dome, hat } from '../../plans/hats.ts';
import { CHARCOAL, GOLD, INK, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const COAT = '#c22f3e';
const BICORNE = smoothed([
  [-1.75, 0.25],
  [-1.1, -0.1],
  [1.1, -0.1],
  [1.75, 0.25],
  [0.95, 0.55],
  [0.55, 1.2],
  [-0.55, 1.2],
  [-0.95, 0.55],
]);

export default person({
  synonyms: ['buccaneer', 'pirate captain'],
  habitat: 'beach',
  skin: SKIN.tan,
  outfit: { top: COAT, legs: '#5a4636', shins: CHARCOAL },
  head: [
    backHair('#3a2420'),
    beard('#3a2420'),
    hat(
      dome(CHARCOAL, 1.02, 0.75),
      group(
        { at: [0, 0, 0.82], turn: [-8, 0, 0] },
        slab(GOLD, [0, 0.03, 0], BICORNE, 0.14, { scale: 1.06 }),
        slab(CHARCOAL, [0, 0, 0], BICORNE, 0.3, { bevel: 0.03 }),
        ball(WHITE, [0, 0.68, 0.18], [0.24, 0.23, 0.08]),
        mirrored(
          ball(INK, [0.09, 0.68, 0.25], 0.055),
          rod(WHITE, [-0.36, 0.18, 0.18], [0.36, 0.48, 0.18], 0.055),
        ),
      ),
    ),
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
