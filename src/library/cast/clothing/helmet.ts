import type { Thing } from '../../model.ts';
import { ball } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { GLOSSY, YELLOW } from '../../plans/props/palette.ts';
import { dome, hoop, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['hard hat', 'hardhat'],
  metres: 0.3,
  habitat: 'highway',
  ...headwear(
    1.4,
    dome(YELLOW, [0, -0.08, 0], 0.78, 0.8, GLOSSY),
    ball(YELLOW, [0, -0.06, 0.16], [0.88, 0.07, 1.02], { gloss: 0.75, name: 'brim' }),
    row(3, 0.28, (x) =>
      hoop(YELLOW, [x, -0.06, 0], 0.76 - Math.abs(x) * 0.2, 0.07, {
        arc: 150,
        turn: [-90, 90, 0],
        gloss: 0.75,
        name: 'ridge',
      }),
    ),
  ),
  bestYaw: 40,
  coat: [YELLOW],
} satisfies Thing;
