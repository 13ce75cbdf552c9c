import type { Thing } from '../../model.ts';
import { ball, cone, group, parts, repeat, ring, rod } from '../../modelling/index.ts';
import { BROWN, RED, STRAW } from '../../plans/props/palette.ts';
import { hoop, radiating, row, struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['haynet', 'hay bag'],
  category: 'object',
  plan: 'prop',
  metres: 1.4,
  habitat: 'farm',
  coat: [STRAW],
  parts: parts(
    struts(BROWN, 0.07, [
      [0.9, 0, 0],
      [0.9, 2.6, 0],
      [0, 2.6, 0],
    ]),
    rod(RED, [0, 2.6, 0], [0, 2, 0], 0.03),
    ball(STRAW, [0, 1.5, 0], [0.55, 0.65, 0.55]),
    row(3, 0.32, (y) => ring(RED, [0, 1.5 + y, 0], 0.56 - Math.abs(y) * 0.22, 0.025)),
    repeat(3, (turn) =>
      group(
        { at: [0, 1.5, 0], turn: [0, turn * 60, 0] },
        hoop(RED, [0, 0, 0], 0.56, 0.025, { scale: [1, 1, 1.18] }),
      ),
    ),
    radiating(9, [0, 1.5, 0.1], () => cone(STRAW, [0, 0.7, 0], 0.05, 0.35)),
  ),
  bestYaw: 10,
} satisfies Thing;
