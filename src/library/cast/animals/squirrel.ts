import { ball, group } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { pointedEars } from '../../plans/ears.ts';
import { buckTeeth } from '../../plans/muzzle.ts';
import { CREAM, LEATHER } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';
import { rodentFace } from '../../plans/rodent.ts';

const FUR = '#d1702e';

export default critter({
  metres: 0.4,
  habitat: 'park',
  bestYaw: 42,
  fur: FUR,
  coat: [FUR, '#e8934a'],
  belly: CREAM,
  armLength: 0.4,
  foot: 1.9,
  body: { at: [0, 0.6, 0], radii: [0.37, 0.44, 0.36] },
  headSize: 0.44,
  head: [rodentFace(FUR, CREAM), buckTeeth(), pointedEars(FUR, CREAM, [0.27, 0.8], 32, 12)],
  extras: [
    group(
      { turn: [0, 28, 0] },
      jointed('#e8934a', [
        [0, 0.35, -0.3, 0.12],
        [0, 0.52, -0.68, 0.24],
        [0, 1, -0.72, 0.32],
        [0, 1.42, -0.82, 0.34],
        [0, 1.62, -1.1, 0.3],
        [0, 1.5, -1.38, 0.22],
        [0, 1.24, -1.4, 0.1],
      ]),
    ),
    group(
      { at: [0.42, 0.52, 0.2], bone: 'handL', name: 'acorn' },
      ball('#e0a85c', [0, 0, 0], [0.11, 0.14, 0.11]),
      ball(LEATHER, [0, 0.08, 0], [0.13, 0.08, 0.13]),
    ),
  ],
});
