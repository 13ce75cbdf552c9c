import { mirrored } from '../../modelling/index.ts';
import { canine, dogCollar, ruff, tongue } from '../../plans/canine.ts';
import { pointedEars } from '../../plans/ears.ts';
import { patch, SKULL } from '../../plans/form.ts';
import { RED, WHITE } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#4b5163';

export default canine({
  synonyms: ['siberian husky', 'malamute', 'sled dog'],
  metres: 1,
  habitat: 'snow',
  fur: FUR,
  pale: WHITE,
  coat: [FUR],
  height: 0.78,
  snout: 0.58,
  socks: WHITE,
  iris: '#6fd0ff',
  head: [
    pointedEars(FUR, WHITE, [0.38, 0.75], 30, 10),
    ruff(WHITE),
    tongue(1.12),
    mirrored(patch(WHITE, SKULL, [28, 10], [0.42, 0.56])),
  ],
  extras: [
    dogCollar(RED),
    jointed(
      [FUR, WHITE],
      [
        [0, 0.16, -0.52, 0.09],
        [0, 0.4, -0.8, 0.16],
        [0, 0.72, -0.7, 0.17],
        [0, 0.74, -0.36, 0.06],
      ],
    ),
  ],
});
