import { ball, group, repeat, ring, tube } from '../../modelling/index.ts';
import { curling } from '../../plans/curling.ts';
import { pointedEars } from '../../plans/ears.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid, type Form } from '../../plans/form.ts';
import { PINK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';
import { jointed } from '../../plans/rig.ts';

const SKIN_TONE = '#e3b49a';
const SHELL = '#a8866a';
const body: Form = { at: [0, 0.5, 0], radii: [0.46, 0.44, 0.7] };

const curled: Form = { at: [0, 0.5, 0], radii: [0.48, 0.48, 0.48] };

const armadillo = quadruped({
  metres: 0.7,
  pattern: ['scales'],
  habitat: 'desert',
  bestYaw: 62,
  fur: SKIN_TONE,
  coat: [SHELL, '#7d604c'],
  body,
  hide: group(
    { name: 'shell' },
    solid(SHELL, body),
    [-0.36, -0.18, 0, 0.18, 0.36].map((z) =>
      ring('#7d604c', [0, 0.5, z], 0.45 * Math.sqrt(1 - (z / 0.7) ** 2), 0.03, {
        turn: [-90, 0, 0],
        arc: 250,
      }),
    ),
  ),
  head: {
    at: [0, 0.56, 0.76],
    size: 0.25,
    parts: [
      solid(SKIN_TONE, SKULL),
      tube(SKIN_TONE, [
        [0, -0.15, 0.4, 0.66],
        [0, -0.6, 1.8, 0.2],
      ]),
      ball(PINK, [0, -0.62, 1.95], 0.19, { name: 'nose' }),
      leaf(SHELL, [0, 0.8, -0.1], [0.55, 1.7, 0.22], { turn: [118, 0, 0], name: 'shell' }),
      eyes({ where: [46, 10], size: 0.2 }),
      pointedEars(SKIN_TONE, PINK, [0.36, 1.2], 32, 18),
    ],
  },
  snout: 1.7,
  legs: { radius: 0.075 },
  extras: [
    jointed(SHELL, [
      [0, 0.4, -0.6, 0.12],
      [0, 0.22, -0.98, 0.07],
      [0, 0.16, -1.4, 0.02],
    ]),
    group(
      { bone: 'ball', name: 'shell' },
      solid(SHELL, curled),
      repeat(5, (band) => ring('#7d604c', curled.at, 0.47, 0.03, { turn: [band * 36, 0, 0] })),
    ),
  ],
});

export default curling(armadillo, curled.at);
