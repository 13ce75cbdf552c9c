import { ball, mirrored } from '../../modelling/index.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid } from '../../plans/form.ts';
import { EYE_WHITE, INK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#96603e';
const BILL = '#f2a03d';

export default quadruped({
  metres: 0.5,
  habitat: 'lake',
  bestYaw: 55,
  fur: FUR,
  body: { at: [0, 0.42, 0], radii: [0.42, 0.3, 0.64] },
  head: {
    at: [0, 0.6, 0.66],
    size: 0.32,
    parts: [
      solid(FUR, SKULL),
      eyes({ where: [34, 22], rim: EYE_WHITE, size: 0.15 }),
      ball(BILL, [0, -0.15, 1.4], [0.78, 0.2, 1], { turn: [6, 0, 0], name: 'bill' }),
      ball(BILL, [0, -0.36, 1.25], [0.66, 0.14, 0.9], { bone: 'jaw', name: 'bill' }),
      mirrored(ball(INK, [0.17, -0.06, 1.95], 0.055)),
    ],
  },
  snout: 2,
  legs: { radius: 0.085, splay: 0.16, paw: BILL },
  extras: leaf('#5e3a26', [0, 0.42, -0.45], [0.34, 0.95, 0.08], { turn: [-72, 0, 0], bone: 'tail' }),
});
