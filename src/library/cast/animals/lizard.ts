import { cone, mirrored, rod, tube } from '../../modelling/index.ts';
import { bulgingEyes, grin } from '../../plans/face.ts';
import { solid, type Form } from '../../plans/form.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const HIDE = '#6fd14f';
const body: Form = { at: [0, 0.36, 0], radii: [0.24, 0.2, 0.6] };
const skull: Form = { at: [0, -0.1, 0.3], radii: [0.95, 0.68, 1.35] };

export default quadruped({
  synonyms: ['gecko'],
  metres: 0.4,
  affords: ['long-tongued'],
  pattern: ['scales'],
  habitat: 'desert',
  bestYaw: 55,
  fur: HIDE,
  body,
  head: {
    at: [0, 0.6, 0.7],
    size: 0.28,
    parts: [
      solid(HIDE, skull),
      grin(skull, -16, 62, 0.035),
      bulgingEyes(HIDE, [0.58, 0.45, 0.3], 0.48, '#ffd23f'),
      tube(
        '#ff5c7a',
        [
          [0, -0.3, 1.5, 0.08],
          [0, -0.4, 1.95, 0.07],
          [0, -0.25, 2.25, 0.06],
        ],
        { name: 'tongue' },
      ),
    ],
  },
  neck: 0.14,
  snout: 1.6,
  legs: { radius: 0.058, splay: 0.28 },
  extras: [
    jointed(HIDE, [
      [0, 0.36, -0.42, 0.16],
      [0, 0.28, -0.85, 0.11],
      [0, 0.3, -1.25, 0.08],
      [0, 0.56, -1.45, 0.055],
      [0, 0.74, -1.28, 0.04],
      [0, 0.62, -1.16, 0.02],
    ]),
    [0.3, 0.12, -0.06, -0.24, -0.42].map((z) =>
      cone('#ff9d3d', [0, 0.54 - z * z * 0.35, z], 0.07, 0.14, { scale: [0.5, 1, 1], name: 'spine' }),
    ),
    mirrored(
      (['forearmL', 'shinL'] as const).map((bone, index) =>
        [-0.1, 0.02, 0.13].map((x) =>
          rod(
            HIDE,
            [0.415, 0.03, 0.31 - index * 0.62],
            [0.43 + x, 0.03, 0.48 - Math.abs(x) * 0.3 - index * 0.62],
            0.03,
            { bone, name: 'foot' },
          ),
        ),
      ),
    ),
  ],
});
