import { ring, slab, starOutline } from '../../modelling/index.ts';
import { leaf } from '../../plans/form.ts';
import { longHair } from '../../plans/hair.ts';
import { GOLD, SKIN } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';
import { jointed } from '../../plans/rig.ts';

const SCALES = '#22c9b5';

export default person({
  category: 'creature',
  habitat: 'underwater',
  natural: 'float',
  bestYaw: 35,
  skin: SKIN.light,
  lashes: true,
  legless: true,
  coat: [SCALES, '#7df0d9'],
  outfit: { top: SKIN.light, legs: SCALES },
  head: [
    longHair('#f0453f', 1.6),
    slab(GOLD, [0.72, 0.66, 0.62], starOutline(5, 0.3, 0.14), 0.08, {
      bevel: 0.03,
      turn: [-25, 35, 0],
      name: 'starfish',
    }),
  ],
  wear: [
    cloth('#a86bff', [0.93, 1.1]),
    ring('#7df0d9', [0, 0.7, 0], 0.33, 0.05, { scale: [1, 1, 0.85] }),
    jointed(SCALES, [
      [0, 0.48, 0, 0.29],
      [0, 0.22, 0.08, 0.26],
      [-0.12, -0.1, -0.04, 0.19],
      [-0.4, -0.2, -0.22, 0.12],
      [-0.62, -0.04, -0.32, 0.07],
    ]),
    [12, 82].map((roll) =>
      leaf('#7df0d9', [-0.6, -0.06, -0.31], [0.17, 0.58, 0.05], {
        turn: [0, -15, roll],
        bone: 'tailTip',
        name: 'tail',
      }),
    ),
  ],
});
