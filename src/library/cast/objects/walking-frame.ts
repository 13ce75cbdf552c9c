import type { Thing } from '../../model.ts';
import { ball, mirrored, parts, rod } from '../../modelling/index.ts';
import { INK, LIME, STEEL } from '../../plans/props/palette.ts';
import { struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['walker', 'zimmer frame'],
  category: 'object',
  plan: 'prop',
  metres: 0.85,
  habitat: 'hospital',
  bestYaw: 65,
  coat: [STEEL],
  parts: parts(
    mirrored(
      struts(STEEL, 0.05, [
        [0.5, 0.05, -0.45],
        [0.5, 1.5, -0.3],
        [0.5, 1.5, 0.3],
        [0.5, 0.05, 0.45],
      ]),
      rod(INK, [0.5, 1.5, -0.2], [0.5, 1.5, 0.2], 0.08, { name: 'grip' }),
      ball(LIME, [0.5, 0.1, 0.45], 0.1),
    ),
    [0.7, 1.3].map((y) => rod(STEEL, [-0.5, y, 0.36], [0.5, y, 0.36], 0.05)),
  ),
} satisfies Thing;
