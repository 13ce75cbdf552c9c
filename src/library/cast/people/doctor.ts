import { ball, box, cylinder, group, ring, rod, tube } from '../../modelling/index.ts';
import { labCoat } from '../../plans/clothes.ts';
import { shortHair } from '../../plans/hair.ts';
import { INK, RED, SKIN, STEEL, WHITE } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';

export default person({
  synonyms: ['physician', 'medic', 'surgeon'],
  habitat: 'hospital',
  skin: SKIN.brown,
  outfit: { top: WHITE, legs: '#2bb5b0', shoes: WHITE },
  head: [
    shortHair('#2e2024'),
    group(
      { name: 'mirror' },
      ring(WHITE, [0, 0.56, 0], 1.02, 0.06, { turn: [-12, 0, 0] }),
      cylinder(STEEL, [0, 0.74, 0.98], 0.3, 0.08, { turn: [72, 0, 0], gloss: 1 }),
      ball(INK, [0, 0.76, 1.02], 0.06),
    ),
  ],
  wear: [
    labCoat('#2bb5b0'),
    group(
      { name: 'stethoscope' },
      tube(INK, [
        [-0.17, 1.24, 0.12, 0.022],
        [-0.15, 1.05, 0.26, 0.022],
        [0, 0.95, 0.3, 0.022],
        [0.15, 1.05, 0.26, 0.022],
        [0.17, 1.24, 0.12, 0.022],
      ]),
      rod(INK, [0, 0.95, 0.3], [0.03, 0.82, 0.31], 0.02),
      ball(STEEL, [0.03, 0.79, 0.31], [0.06, 0.06, 0.03], { gloss: 1 }),
    ),
  ],
  prop: group(
    { at: [0.04, -0.24, 0.04], name: 'bag' },
    box(RED, [0, 0, 0], [0.4, 0.3, 0.16]),
    box(WHITE, [0, 0, 0], [0.2, 0.06, 0.18], { round: 0 }),
    box(WHITE, [0, 0, 0], [0.06, 0.2, 0.18], { round: 0 }),
  ),
});
