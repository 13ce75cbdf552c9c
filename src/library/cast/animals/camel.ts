import { tube } from '../../modelling/index.ts';
import { roundEars } from '../../plans/ears.ts';
import { forelock, tuftedTail } from '../../plans/equine.ts';
import { longFace } from '../../plans/muzzle.ts';
import { LEATHER } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#dfa860';

export default quadruped({
  synonyms: ['dromedary'],
  metres: 3,
  habitat: 'desert',
  bestYaw: 65,
  fur: FUR,
  body: { at: [0, 1.1, 0], radii: [0.42, 0.4, 0.76] },
  head: {
    at: [0, 1.98, 1.18],
    size: 0.29,
    parts: [longFace(FUR, '#f2d29b', 1.1, 0.76), roundEars(FUR, LEATHER, 0.24, 55), forelock('#b5793a')],
  },
  snout: 1.6,
  legs: { radius: 0.09, paw: '#b5793a' },
  extras: [
    tube(
      FUR,
      [
        [0, 1.1, 0.5, 0.28],
        [0, 1.16, 0.95, 0.2],
        [0, 1.5, 1.12, 0.17],
        [0, 1.9, 1.12, 0.16],
      ],
      { bone: 'neck' },
    ),
    [0.27, -0.33].map((z) =>
      tube(
        [FUR, '#b5793a'],
        [
          [0, 1.25, z, 0.34],
          [0, 1.68, z, 0.19],
        ],
        { name: 'hump' },
      ),
    ),
    tuftedTail(FUR, '#b5793a', [0, 1.22, -0.7]),
  ],
  sockets: { seat: { at: [0, 1.68, -0.03], bone: 'body', width: 0.7 } },
});
