import { ball, cone, cylinder, mirrored } from '../../modelling/index.ts';
import { ruff } from '../../plans/canine.ts';
import { critter } from '../../plans/critter.ts';
import { pointedEars } from '../../plans/ears.ts';
import { brows, eyes, fangs } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { muzzle } from '../../plans/muzzle.ts';
import { CHARCOAL, WHITE } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#6f6a80';
const PALE = '#c9c3d1';

export default critter({
  category: 'creature',
  synonyms: ['wolfman', 'wolf man'],
  metres: 2.1,
  habitat: 'graveyard',
  bestYaw: 35,
  fur: FUR,
  belly: PALE,
  armLength: 0.85,
  foot: 2,
  body: { at: [0, 1.05, 0], radii: [0.52, 0.56, 0.4] },
  headSize: 0.46,
  head: [
    solid(FUR, SKULL),
    muzzle(PALE, { radii: [0.43, 0.33, 0.76], noseSize: 0.18 }),
    eyes({ where: [27, 11], size: 0.13, rim: '#ffd23f' }),
    brows(CHARCOAL, 9, 0.09),
    pointedEars(FUR, PALE, [0.38, 0.95], 32, 14),
    ruff(FUR),
    fangs({ at: [0, -0.36, 0.76], radii: [0.43, 0.33, 0.76] }, -24, 0.3, 20, 44),
  ],
  extras: [
    ball('#3f62b5', [0, 0.72, 0], [0.5, 0.3, 0.39], { name: 'shorts' }),
    mirrored(
      cylinder('#3f62b5', [0.26, 0.55, 0], 0.215, 0.3, { bone: 'legL', name: 'shorts' }),
      [-0.08, 0, 0.08].map((x) =>
        cone(WHITE, [0.69 + x, 0.5, 0.2], 0.035, 0.18, { turn: [160, 0, 0], bone: 'handL', name: 'claw' }),
      ),
    ),
    jointed(FUR, [
      [0, 0.7, -0.3, 0.08],
      [0, 0.6, -0.65, 0.17],
      [0, 0.75, -1.05, 0.03],
    ]),
  ],
});
