import { tube } from '../../modelling/index.ts';
import { eyes } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { alternate, leaf, sliced, solid, type Form } from '../../plans/form.ts';
import { CREAM, EYE_WHITE } from '../../plans/palette.ts';

const HIDE = '#ffb02e';
const CREST = '#ff6f61';
const head: Form = { at: [0, 1.85, 0.12], radii: [0.24, 0.26, 0.3] };
const body: Form = { at: [0, 1.1, 0.08], radii: [0.27, 0.45, 0.33] };

export default swimmer({
  synonyms: ['sea horse'],
  metres: 0.2,
  bestYaw: 70,
  coat: [HIDE],
  body,
  head: { at: head.at, size: 0.26 },
  parts: [
    solid(HIDE, head),
    tube(
      HIDE,
      [
        [0, 1.8, 0.3, 0.12],
        [0, 1.7, 0.58, 0.07],
        [0, 1.66, 0.72, 0.095],
      ],
      { name: 'snout' },
    ),
    eyes({ form: head, where: [58, 12], size: 0.07, rim: EYE_WHITE }),
    tube(HIDE, [
      [0, 1.82, 0, 0.19],
      [0, 1.55, -0.12, 0.17],
      [0, 1.25, 0, 0.24],
    ]),
    solid(HIDE, body),
    sliced(alternate(7, CREAM, '#ffd58a'), { at: [0, 1.08, 0.2], radii: [0.21, 0.37, 0.27] }),
    tube(
      HIDE,
      [
        [0, 0.85, 0, 0.22],
        [0, 0.5, -0.12, 0.13],
        [0, 0.16, 0, 0.09],
        [0, 0.1, 0.28, 0.07],
        [0, 0.32, 0.38, 0.055],
        [0, 0.4, 0.2, 0.04],
        [0, 0.28, 0.17, 0.025],
      ],
      { bone: 'tail' },
    ),
    [10, -25, -60, -95].map((pitch) =>
      leaf(CREST, [0, 1.84, 0.04], [0.04, 0.46, 0.11], { turn: [pitch, 0, 0], name: 'crest' }),
    ),
    [-60, -90, -120].map((pitch) =>
      leaf(CREST, [0, 1.08, -0.15], [0.03, 0.42, 0.11], { turn: [pitch, 0, 0], name: 'fin' }),
    ),
  ],
});
