import { ball, cylinder, group, mirrored, tube } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { cheeks, eyes, smile } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { quadruped } from '../../plans/quadruped.ts';

const SKIN_PINK = '#ffa9b8';
const SNOUT = '#f7839c';

export default quadruped({
  synonyms: ['piglet', 'hog', 'piggy', 'swine'],
  metres: 1.2,
  habitat: 'farm',
  bestYaw: 42,
  fur: SKIN_PINK,
  coat: [SKIN_PINK, SNOUT],
  body: { at: [0, 0.66, 0], radii: [0.52, 0.48, 0.68] },
  head: {
    at: [0, 0.92, 0.62],
    size: 0.47,
    parts: [
      solid(SKIN_PINK, SKULL),
      group(
        { name: 'snout' },
        cylinder(SNOUT, [0, -0.18, 1], 0.34, 0.4, { turn: [90, 0, 0], scale: [1.2, 1, 0.92] }),
        ball(SNOUT, [0, -0.18, 1.2], [0.42, 0.32, 0.08]),
        mirrored(ball('#9c3a55', [0.15, -0.18, 1.26], [0.07, 0.11, 0.04])),
      ),
      eyes({ where: [30, 14], size: 0.15 }),
      cheeks(SKIN_PINK, SKULL, [50, -14]),
      smile(SKULL, -40, 0.15),
      group({ turn: [16, 0, 0] }, pointedEars(SKIN_PINK, SNOUT, [0.38, 0.7], 42, 40)),
    ],
  },
  legs: { radius: 0.115, hoof: '#b55a70' },
  extras: tube(
    SNOUT,
    [
      [0, 0.8, -0.62, 0.04],
      [0, 0.84, -0.82, 0.04],
      [0.04, 0.98, -0.86, 0.038],
      [0.08, 0.98, -0.74, 0.036],
      [0.1, 0.86, -0.8, 0.034],
      [0.1, 0.9, -0.98, 0.025],
    ],
    { bone: 'tail' },
  ),
});
