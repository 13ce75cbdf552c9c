import { roundEars } from '../../plans/ears.ts';
import { SKULL, sliced, stroke, type Form } from '../../plans/form.ts';
import { whiskers } from '../../plans/muzzle.ts';
import { PINK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { rodentFace } from '../../plans/rodent.ts';

const FUR = '#d98a3d';
const body: Form = { at: [0, 0.46, 0], radii: [0.44, 0.4, 0.66] };

export default quadruped({
  metres: 0.25,
  habitat: 'garden',
  fur: FUR,
  body,
  hide: sliced(['#54382a', '#54382a', FUR, FUR, WHITE, WHITE], body, true),
  head: {
    at: [0, 0.58, 0.56],
    size: 0.39,
    parts: [
      rodentFace(FUR, WHITE, PINK),
      stroke(WHITE, SKULL, [0, 0, 0.14], [0, 40, 0.16], [0, 75, 0.1]),
      whiskers(),
      roundEars('#54382a', PINK, 0.26, 62),
    ],
  },
  legs: { radius: 0.06, paw: PINK },
  extras: [],
});
