import { ball, group, mirrored } from '../../modelling/index.ts';
import { HOPPING } from '../../motions/manners.ts';
import { critter } from '../../plans/critter.ts';
import { pointedEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid, type Form } from '../../plans/form.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { CREAM, INK } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#d48f4f';
const body: Form = { at: [0, 0.92, 0], radii: [0.42, 0.6, 0.42] };

export default critter({
  metres: 1.7,
  habitat: 'desert',

  bestYaw: 48,
  fur: FUR,
  belly: CREAM,
  body,
  armLength: 0.42,
  foot: 2.9,
  headSize: 0.36,
  head: [
    solid(FUR, SKULL),
    muzzle('#e8b57d', { radii: [0.5, 0.42, 0.8], noseSize: 0.22 }),
    eyes({ where: [32, 14], size: 0.18 }),
    pointedEars(FUR, CREAM, [0.36, 1.45], 30, 20),
  ],
  extras: [
    mirrored(ball(FUR, [0.3, 0.56, 0.02], [0.2, 0.32, 0.32], { bone: 'legL' })),
    jointed(FUR, [
      [0, 0.62, -0.25, 0.24],
      [0, 0.3, -0.65, 0.16],
      [0, 0.14, -1.05, 0.11],
      [0, 0.22, -1.5, 0.04],
    ]),
    ball('#f0cf9e', [0, 0.68, 0.32], [0.27, 0.22, 0.2], { name: 'pouch' }),
    group(
      { at: [0, 0.96, 0.46], scale: 0.14, name: 'joey' },
      solid(FUR, SKULL),
      ball(INK, [0, -0.2, 1], 0.2),
      mirrored(
        ball(INK, [0.42, 0.15, 0.82], 0.15),
        leaf(FUR, [0.5, 0.6, 0], [0.35, 1.3, 0.2], { turn: [0, 0, -25] }),
      ),
    ),
  ],
  motions: HOPPING,
});
