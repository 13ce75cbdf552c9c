import { ball, group, rod } from '../../modelling/index.ts';
import { neckerchief } from '../../plans/clothes.ts';
import { on, solid, type Form } from '../../plans/form.ts';
import { longHair } from '../../plans/hair.ts';
import { hat } from '../../plans/hats.ts';
import { GOLD, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const palette: Form = { at: [0.1, 0.14, 0.14], radii: [0.29, 0.22, 0.025] };

export default person({
  synonyms: ['painter'],
  habitat: 'room',
  skin: SKIN.fair,
  outfit: { top: WHITE, legs: '#33508f' },
  head: [
    longHair('#33202a', 0.7),
    hat(
      ball(RED, [0.2, 0.52, 0], [1.15, 0.34, 1.08], { turn: [0, 0, -14] }),
      rod(RED, [0.28, 0.8, 0], [0.33, 1, 0], 0.06),
    ),
  ],
  lashes: true,
  wear: [[0.66, 0.82, 0.98].map((y) => cloth('#33508f', [y, y + 0.07])), neckerchief(RED)],
  prop: group(
    { name: 'palette' },
    solid('#e0b070', palette),
    ([RED, GOLD, '#2fbf71', '#3585e8'] as const).map((paint, index) =>
      on(palette, [index * 26 - 39, index % 3 ? 30 : -8], ball(paint, [0, 0, 0], [0.055, 0.055, 0.025])),
    ),
  ),
});
