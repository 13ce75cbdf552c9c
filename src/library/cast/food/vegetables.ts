import type { Thing } from '../../model.ts';
import { around, ball, group, parts, rod, tube } from '../../modelling/index.ts';
import { GLOSSY, GREEN, PINE, RED, YELLOW } from '../../plans/props/palette.ts';
import broccoli from './broccoli.ts';
import carrot from './carrot.ts';

const stalk = rod(PINE, [0, 0.3, 0], [0.05, 0.56, 0], 0.05);

export default {
  synonyms: ['vegetable', 'veggie', 'veg', 'mixed vegetables'],
  category: 'food',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  bestYaw: 5,
  parts: parts(
    group({ at: [-0.35, 0, -0.4], scale: 0.8 }, broccoli.parts),
    group({ at: [0.3, 0.1, -0.3], scale: 0.72 }, carrot.parts),
    group(
      { ...GLOSSY, at: [-0.1, 0.36, 0.55], name: 'tomato' },
      ball(RED, [0, 0, 0], [0.43, 0.36, 0.43]),
      around(5, () => ball(GREEN, [0, 0.34, 0.12], [0.05, 0.03, 0.14])),
    ),
    group(
      { ...GLOSSY, at: [0.8, 0.42, 0.35], name: 'pepper' },
      around(4, () => ball(YELLOW, [0, 0, 0.15], [0.24, 0.42, 0.24])),
      stalk,
    ),
    group(
      { ...GLOSSY, at: [-0.95, 0.6, 0.25], turn: [0, 0, 12], name: 'aubergine' },
      tube('#6a35a0', [
        [0.05, -0.28, 0, 0.32],
        [0, 0.05, 0, 0.26],
        [0, 0.32, 0, 0.17],
      ]),
      ball(GREEN, [0, 0.42, 0], [0.19, 0.12, 0.19]),
      group({ at: [0, 0.15, 0] }, stalk),
    ),
  ),
} satisfies Thing;
