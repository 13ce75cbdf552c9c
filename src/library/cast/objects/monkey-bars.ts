import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { BLUE, RED, YELLOW } from '../../plans/props/palette.ts';
import { corners, row, struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['climbing frame', 'jungle gym'],
  category: 'object',
  plan: 'prop',
  metres: 3,
  habitat: 'park',
  bestYaw: 25,
  coat: [RED],
  affords: ['rooted'],
  parts: parts(
    corners(
      struts(RED, 0.07, [
        [1.4, 0.07, 0.45],
        [1.4, 2, 0.45],
        [0, 2, 0.45],
      ]),
    ),
    row(7, 0.42, (x) => rod(YELLOW, [x, 2, -0.45], [x, 2, 0.45], 0.045)),
    mirrored([0.45, 0.9, 1.35].map((y) => rod(BLUE, [1.4, y, -0.45], [1.4, y, 0.45], 0.045))),
  ),
  sockets: { top: { at: [0, 2.06, 0], width: 2 } },
} satisfies Thing;
