import type { Thing } from '../../model.ts';
import { around, ball, mirrored, parts, rod, tube } from '../../modelling/index.ts';
import { BROWN, CREAM, GLOSSY, GREEN, WHITE, WOOD } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['roast turkey', 'roasted chicken'],
  category: 'food',
  plan: 'prop',
  metres: 0.35,
  habitat: 'kitchen',
  bestYaw: 60,
  coat: [WOOD],
  parts: parts(
    puck(WHITE, [0, 0.05, 0], 1, 0.1, { scale: [1, 1, 1.3], name: 'plate' }),
    ball([BROWN, WOOD], [0, 0.55, -0.1], [0.66, 0.52, 0.85], GLOSSY),
    mirrored(
      tube(
        WOOD,
        [
          [0.55, 0.45, 0.1, 0.32],
          [0.42, 0.85, 0.75, 0.11],
        ],
        { gloss: 0.75, name: 'leg' },
      ),
      rod(CREAM, [0.42, 0.85, 0.75], [0.38, 1.02, 1.02], 0.06),
      ball(CREAM, [0.38, 1.05, 1.06], 0.12),
    ),
    around(7, () => ball(GREEN, [0, 0.16, 0.85], [0.2, 0.1, 0.2], { name: 'garnish' })),
  ),
  sockets: { grip: { at: [0, 0.05, -1] } },
} satisfies Thing;
