import type { Thing } from '../../model.ts';
import { around, lathe, parts, rod } from '../../modelling/index.ts';
import { burning, flame } from '../../plans/props/moving.ts';
import { CREAM, GLOSSY, GOLD, INK } from '../../plans/props/palette.ts';
import { hoop, puck } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  affords: ['lights'],
  habitat: 'room',
  coat: [CREAM],
  parts: parts(
    lathe(
      GOLD,
      [0, 0, 0],
      [
        [0, 0],
        [0.55, 0],
        [0.72, 0.16],
        [0.4, 0.1],
        [0.38, 0.3],
        [0, 0.3],
      ],
      { gloss: 0.9, name: 'holder' },
    ),
    hoop(GOLD, [0.8, 0.28, 0], 0.17, 0.045, GLOSSY),
    puck(CREAM, [0, 0.85, 0], 0.3, 1.3, { glow: 0.25, name: 'wax' }),
    around(5, (drip) =>
      rod(CREAM, [0, 1.44, 0.26], [0, 1.3 - (drip % 3) * 0.14, 0.28], 0.06, { glow: 0.25, name: 'wax' }),
    ),
    rod(INK, [0, 1.5, 0], [0, 1.62, 0], 0.02),
    flame([0, 1.56, 0], 0.9),
  ),
  ...burning([0, 1.58, 0]),
  sockets: { spout: { at: [0, 1.7, 0] }, grip: { at: [0.9, 0.28, 0] } },
} satisfies Thing;
