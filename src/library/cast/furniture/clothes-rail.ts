import type { Thing } from '../../model.ts';
import { box, group, mirrored, parts, rod } from '../../modelling/index.ts';
import { GREEN, INK, PINK, STEEL } from '../../plans/props/palette.ts';
import { struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['clothes rack', 'garment rack'],
  category: 'furniture',
  plan: 'prop',
  affords: ['rail', 'breakable'],
  metres: 1.7,
  habitat: 'bedroom',
  bestYaw: 0,

  parts: parts(
    mirrored(
      struts(STEEL, 0.05, [
        [0, 2, 0],
        [1.2, 2, 0],
        [1.2, 0.05, 0],
      ]),
      rod(STEEL, [1.2, 0.05, -0.4], [1.2, 0.05, 0.4], 0.05),
    ),
    [GREEN, PINK].map((paint, index) =>
      group(
        { at: [0.85 - index * 0.3, 0, 0], turn: [0, -50, 0], name: 'shirt' },
        struts(INK, 0.02, [
          [0, 2, 0],
          [0, 1.85, 0],
        ]),
        box(paint, [0, 1.45, 0], [0.55, 0.8, 0.1]),
        mirrored(box(paint, [0.35, 1.65, 0], [0.2, 0.4, 0.1], { turn: [0, 0, 30] })),
      ),
    ),
  ),
} satisfies Thing;
