import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts, repeat, rod } from '../../modelling/index.ts';
import { COCOA, GREEN, LIME, PINK, PURPLE, RED, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['flowerbed', 'garden bed', 'vegetable patch'],
  category: 'plant',
  plan: 'prop',
  metres: 1.5,
  habitat: 'garden',
  bestYaw: 0,
  affords: ['rooted'],
  parts: parts(
    box(COCOA, [0, 0.1, 0], [2.4, 0.2, 1], { round: 0.1, name: 'soil' }),
    [0.1, 0.5, 0.9].map((x, index) =>
      group(
        { at: [x, 0.2, index % 2 ? -0.2 : 0.1], name: 'flower' },
        rod(GREEN, [0, 0, 0], [0, 0.6, 0], 0.03),
        mirrored(ball(LIME, [0.12, 0.22, 0], [0.13, 0.05, 0.06], { turn: [0, 0, 30] })),
        repeat(5, (petal) =>
          group(
            { at: [0, 0.68, 0], turn: [0, 0, petal * 72] },
            ball(alternate(index, RED, PINK, PURPLE), [0, 0.13, 0], [0.08, 0.1, 0.04]),
          ),
        ),
        ball(YELLOW, [0, 0.68, 0.03], 0.07),
      ),
    ),
  ),
  sockets: { top: { at: [-0.6, 0.2, 0], width: 1 } },
} satisfies Thing;
