import { around, slab, smoothed, tube } from '../../modelling/index.ts';
import { eyes, smile } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { leaf, solid, type Form } from '../../plans/form.ts';
import { EYE_WHITE } from '../../plans/palette.ts';
import { points } from '../../scenery/blocks.ts';

const HIDE = '#ff8f7a';
const face: Form = { at: [0, 0.95, 0], radii: [0.38, 0.34, 0.36] };

export default swimmer({
  metres: 0.9,
  natural: 'float',
  bestYaw: 15,
  coat: [HIDE],
  body: face,
  parts: [
    solid(HIDE, face),
    leaf(HIDE, [0, 1.05, 0], [0.41, 1.25, 0.37], { name: 'head' }),
    slab('#ffb8a3', [0, 1.95, 0], smoothed(points(0, -0.45, 0.75, -0.1, 0, 0.5, -0.75, -0.1), 1), 0.06, {
      bevel: 0.03,
      name: 'fin',
    }),
    eyes({ form: face, where: [32, 0], size: 0.1, rim: EYE_WHITE }),
    smile(face, -28, 0.06),
    around(8, (index) =>
      tube(
        HIDE,
        [
          [0, 0.75, 0.18, 0.1],
          [0, 0.42, 0.26, 0.08],
          [0, 0.14, 0.3 + (index % 2) * 0.1, 0.055],
          [0, 0.1, 0.55, 0.03],
        ],
        { bone: index % 2 ? 'tentacles' : 'otherTentacles', name: 'tentacle' },
      ),
    ),
  ],
});
