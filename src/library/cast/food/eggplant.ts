import type { Thing } from '../../model.ts';
import { around, group, tube } from '../../modelling/index.ts';
import { GLOSSY, GREEN } from '../../plans/props/palette.ts';

const SKIN = '#6a35a0';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.22,
  habitat: 'kitchen',
  bestYaw: 5,
  coat: [SKIN],
  parts: group(
    GLOSSY,
    tube(SKIN, [
      [-0.2, 0.56, 0, 0.56],
      [0.1, 1, 0, 0.48],
      [0.27, 1.45, 0, 0.36],
      [0.32, 1.78, 0, 0.3],
    ]),
    group(
      { at: [0.32, 1.78, 0], turn: [0, 0, -8], gloss: 0.3, name: 'stem' },
      around(6, () =>
        tube(GREEN, [
          [0, 0.24, 0.05, 0.12],
          [0, 0.12, 0.21, 0.13],
          [0, -0.22, 0.34, 0.025],
        ]),
      ),
      tube(GREEN, [
        [0, 0.28, 0, 0.11],
        [0, 0.5, 0, 0.07],
        [-0.1, 0.66, 0, 0.08],
      ]),
    ),
  ),
  sockets: { grip: { at: [0, 0.7, -0.4] } },
} satisfies Thing;
