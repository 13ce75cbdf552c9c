import { ball, group } from '../../modelling/index.ts';
import { neckerchief } from '../../plans/clothes.ts';
import { on, solid, type Form } from '../../plans/form.ts';
import { longHair } from '../../plans/hair.ts';
import { GOLD, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';
import { beret } from '../../plans/uniform-hats.ts';

const palette: Form = { at: [0.1, 0.14, 0.14], radii: [0.29, 0.22, 0.025] };

export default person({
  synonyms: ['painter'],
  habitat: 'room',
  skin: SKIN.fair,
  outfit: { top: WHITE, legs: '#33508f' },
  head: [longHair('#33202a', 0.7), beret()],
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
