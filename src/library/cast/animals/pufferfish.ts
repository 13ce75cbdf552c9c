import { cone, repeat, ring } from '../../modelling/index.ts';
import { eyes } from '../../plans/face.ts';
import { flippers, swimmer } from '../../plans/fish.ts';
import { leaf, on, sliced, type Form } from '../../plans/form.ts';
import { CREAM, EYE_WHITE } from '../../plans/palette.ts';

const HIDE = '#ffd05a';
const body: Form = { at: [0, 0.7, 0], radii: [0.5, 0.5, 0.55] };

export default swimmer({
  synonyms: ['puffer fish'],
  metres: 0.3,
  pattern: ['spikes'],
  bestYaw: 40,
  coat: [HIDE],
  body,
  parts: [
    sliced([CREAM, HIDE, HIDE], body),
    eyes({ form: body, where: [30, 14], size: 0.1, rim: EYE_WHITE }),
    ring('#ff7a5c', [0, 0.62, 0.55], 0.055, 0.04, { turn: [95, 0, 0], bone: 'mouth' }),
    repeat(34, (index) =>
      on(
        body,
        [55 + ((index * 97) % 250), Math.asin((index + 0.5) / 17 - 1) * 57],
        cone('#e08a2e', [0, 0, -0.02], 0.055, 0.2, { turn: [90, 0, 0], sides: 5, name: 'spine' }),
      ),
    ),
    flippers('#ff9d3d', [0.45, 0.68, 0.15], 0.34),
    [-28, 0, 28].map((fan) =>
      leaf('#ff9d3d', [0, 0.7, -0.5], [0.04, 0.45, 0.13], { turn: [fan - 90, 0, 0], bone: 'tail' }),
    ),
  ],
});
