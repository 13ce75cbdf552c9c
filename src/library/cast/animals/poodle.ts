import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Surface } from '../../model.ts';
import { around, ball, mirrored, rod } from '../../modelling/index.ts';
import { canine } from '../../plans/canine.ts';
import { WHITE } from '../../plans/palette.ts';

const CLIPPED = '#f6d9d2';

const pompom = (at: Vec3, radius: number, surface?: Surface): Part =>
  ball(WHITE, at, radius, { gloss: 0, ...surface });

export default canine({
  metres: 0.9,
  habitat: 'park',
  fur: CLIPPED,
  pale: CLIPPED,
  coat: [WHITE, CLIPPED],
  height: 0.86,
  snout: 0.68,
  head: [
    pompom([0, 1.2, 0], 0.48),
    around(6, () => pompom([0, 0.88, 0.45], 0.4)),
    mirrored(
      [0.35, -0.05, -0.5].map((y) => pompom([1.05 - y * 0.2, y, -0.05], 0.38 - y * 0.16, { bone: 'earL' })),
    ),
  ],
  extras: [
    pompom([0, 0.02, 0.3], 0.47),
    rod(CLIPPED, [0, 0.2, -0.5], [0, 0.6, -0.7], 0.045, { bone: 'tail' }),
    pompom([0, 0.7, -0.74], 0.2, { bone: 'tail' }),
    mirrored(
      pompom([0.21, -0.6, 0.32], 0.175, { bone: 'forearmL', name: 'leg' }),
      pompom([0.21, -0.6, -0.33], 0.175, { bone: 'shinL', name: 'leg' }),
    ),
  ],
});
