import { ball, mirrored } from '../../modelling/index.ts';
import { canine, dogCollar, tongue } from '../../plans/canine.ts';
import { pointedEars } from '../../plans/ears.ts';
import { leaf, SKULL, stroke } from '../../plans/form.ts';
import { WHITE } from '../../plans/palette.ts';

const FUR = '#f0963a';

export default canine({
  synonyms: ['welsh corgi'],
  metres: 0.7,
  habitat: 'park',
  fur: FUR,
  pale: WHITE,
  socks: WHITE,
  height: 0.5,
  snout: 0.52,
  head: [
    pointedEars(FUR, '#ffc9b8', [0.44, 1.1], 38, 26),
    tongue(1.04),
    stroke(WHITE, SKULL, [0, 0, 0.2], [0, 28, 0.13], [0, 58, 0.08]),
    mirrored(ball(WHITE, [0.36, -0.46, 0.4], [0.56, 0.42, 0.5])),
  ],
  extras: [
    dogCollar('#35a0ff'),
    mirrored(ball(WHITE, [0.13, -0.02, -0.46], [0.2, 0.24, 0.2])),
    leaf(FUR, [0, 0.2, -0.52], [0.11, 0.28, 0.11], { turn: [-40, 0, 0], bone: 'tail' }),
  ],
});
