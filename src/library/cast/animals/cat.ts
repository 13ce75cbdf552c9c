import { ball } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { backStripes, CAT_BODY, catFace, faceStripes } from '../../plans/feline.ts';
import { PINK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#f7a24b';
const STRIPE = '#d9722b';

export default quadruped({
  synonyms: ['kitten', 'kitty', 'tabby', 'pussycat', 'tomcat'],
  metres: 0.6,
  habitat: 'room',

  fur: FUR,
  coat: [FUR, STRIPE],
  body: CAT_BODY,
  head: {
    at: [0, 1.17, 0.56],
    size: 0.47,
    parts: [
      catFace(FUR, WHITE, '#b5e85c', '#ff7d8c'),
      faceStripes(STRIPE),
      pointedEars(FUR, PINK, [0.42, 0.78]),
    ],
  },
  legs: { radius: 0.1, paw: WHITE },
  extras: [
    ball(WHITE, [0, 0.68, 0.43], [0.24, 0.28, 0.22], { name: 'chest' }),
    backStripes(STRIPE, CAT_BODY, 4, 0.1),
    jointed(FUR, [
      [0, 0.76, -0.52, 0.085],
      [0, 0.9, -0.8, 0.08],
      [0, 1.2, -0.88, 0.08],
      [0, 1.48, -0.84, 0.085],
      [0, 1.6, -1.02, 0.085],
    ]),
    ball(WHITE, [0, 1.6, -1.04], 0.092, { bone: 'tailTip', name: 'tail' }),
  ],
});
