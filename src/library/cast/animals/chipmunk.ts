import { ball, mirrored } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { roundEars } from '../../plans/ears.ts';
import { SKULL, stroke, type Form } from '../../plans/form.ts';
import { buckTeeth } from '../../plans/muzzle.ts';
import { CREAM, PINK, WHITE } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';
import { rodentFace } from '../../plans/rodent.ts';

const FUR = '#d18a42';
const DARK = '#54382a';
const body: Form = { at: [0, 0.56, 0], radii: [0.37, 0.42, 0.36] };

export default critter({
  metres: 0.22,
  habitat: 'woods',
  bestYaw: 45,
  fur: FUR,
  belly: CREAM,
  armLength: 0.38,
  foot: 1.8,
  body,
  headSize: 0.45,
  head: [
    rodentFace(FUR, CREAM),
    buckTeeth(),
    mirrored(ball(CREAM, [0.68, -0.42, 0.3], 0.5, { name: 'cheek' })),
    roundEars(FUR, PINK, 0.26, 36),
    stroke(DARK, SKULL, [0, 22, 0.05], [0, 55, 0.13], [0, 90, 0.13], [180, 40, 0.1]),
    mirrored(stroke(WHITE, SKULL, [14, 32, 0.04], [26, 56, 0.09], [90, 70, 0.09])),
  ],
  extras: [
    mirrored(
      [100, 125, 150].map((across, index) =>
        stroke(index % 2 ? WHITE : DARK, body, [across, 50, 0.06], [across, 10, 0.13], [across, -35, 0.06]),
      ),
    ),
    jointed(
      [FUR, DARK],
      [
        [0, 0.3, -0.3, 0.08],
        [0, 0.5, -0.62, 0.15],
        [0, 1.1, -0.7, 0.1],
      ],
    ),
  ],
});
