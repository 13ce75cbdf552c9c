import type { Thing } from '../../model.ts';
import { ball, group, mirrored, tube } from '../../modelling/index.ts';
import { GOLD, SKY, WHITE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['cushion'],
  category: 'furniture',
  plan: 'prop',
  metres: 0.6,
  habitat: 'bedroom',
  bestYaw: 12,
  coat: [SKY],
  parts: group(
    { turn: [-58, 0, 0] },
    ball(SKY, [0, 0, 0], [1.02, 0.74, 0.34]),
    mirrored(
      [-1, 1].map((side) => [
        tube(
          SKY,
          [
            [0.3, side * 0.2, 0, 0.44],
            [0.75, side * 0.52, 0, 0.3],
            [1.08, side * 0.8, 0, 0.05],
          ],
          { scale: [1, 1, 0.66] },
        ),
        ball(GOLD, [1.12, side * 0.83, 0], 0.08, { name: 'tassel' }),
      ]),
    ),
    ball(WHITE, [0, 0, 0.33], [0.1, 0.1, 0.04], { name: 'button' }),
  ),
  sockets: { top: { at: [0, 0.33, 0], width: 1.3 } },
} satisfies Thing;
